/* The city model. A city is LAYER_MAP and `city`; all else is worked out from those two by a survey, which
 * redoes only what an edit or the last month has made stale. So a saved city goes on exactly as it would
 * have.
 *
 *     ...fill LAYER_MAP, or call city_make_terrain...
 *     city_found(20000, 1950, seed);
 *     city_open();
 *     city_build(KIND_ROAD, CELL_AT(3, 4));
 *     city_month();
 */
#pragma once

#include "gb/lib/compiler.h"
#include "layers.h"

#define CITY_MOST_FUNDS 9999999L
#define CITY_MOST_PEOPLE 65000U
#define CITY_LAST_MONTH 60000U
enum {
    CITY_MOST_TAX = 20,
    CITY_USUAL_TAX = 7,
    CITY_HIGH_TAX = 10,
    CITY_BAD_BUDGETS = 4,
    CITY_NAME_SIZE = 18
};
#define RANK_PEOPLE(rank) \
    ((rank) == RANK_TOWN ? 500U : (rank) == RANK_CITY ? 1000U : (rank) == RANK_METROPOLIS ? 3000U : 6000U)
enum { RESEARCH_FISSION = 48, RESEARCH_FUSION = 240 };

enum {
    NEWS_TOWN, /* these four follow the ranks */
    NEWS_CITY,
    NEWS_METROPOLIS,
    NEWS_CAPITAL,
    NEWS_GOAL,
    NEWS_FISSION,
    NEWS_FUSION,
    NEWS_FIRE,
    NEWS_MELTDOWN,
    NEWS_IN_DEBT,
    NEWS_LOAN_REPAID,
    NEWS_BANKRUPT,
    NEWS_COUNT
};
enum { NEWS_KEPT = 8 };

/* The first three series follow the zones. */
enum { HISTORY_FUNDS = ZONE_COUNT, HISTORY_SERIES, HISTORY_LENGTH = 32, HISTORY_FUNDS_UNIT = 128 };

/* The same bytes on the host and on the console: wide members first, and no padding. */
typedef struct {
    int32_t funds;
    uint16_t month; /* since January of `first_year` */
    uint16_t first_year;
    uint16_t goal; /* a population, or 0 for none or once it is reached */
    uint16_t random;
    uint16_t research;
    uint16_t loan_payment;
    uint16_t history_interval; /* months between samples; it doubles when they fill up */
    uint16_t history[HISTORY_SERIES][HISTORY_LENGTH];
    uint16_t news_month[NEWS_KEPT]; /* newest first */
    Cell news_cell[NEWS_KEPT];
    uint8_t news[NEWS_KEPT];
    uint8_t news_count; /* up to NEWS_KEPT */
    uint8_t history_count;
    uint8_t loan_quarters; /* left to pay */
    uint8_t tax;
    uint8_t rank; /* the highest yet */
    uint8_t bad_budgets;
    uint8_t disasters;
    uint8_t spare;
    char name[CITY_NAME_SIZE];
} City;
_Static_assert(sizeof(City) == 340, "the host and the console must agree on this layout");

/* Why a lot is unhappy. The low bits are the services that it wants and lacks. */
enum {
    GRIEF_POWER = 0x100,
    GRIEF_ROUTE = 0x200,
    GRIEF_FAR = 0x400,
    GRIEF_JAM = 0x800,
    GRIEF_SMOG = 0x1000,
    GRIEF_TAX = 0x2000,
    GRIEF_DEMAND = 0x4000,
};

typedef struct {
    uint16_t count[KIND_COUNT];
    uint16_t people[ZONE_COUNT]; /* residents, jobs in shops, jobs in industry */
    int16_t demand[ZONE_COUNT];  /* how many more there is call for */
    uint16_t power_supply, power_demand;
    uint8_t universities; /* these three count only if they have power */
    bool has_port, has_airport;
    uint8_t troubles;   /* the high byte of the griefs that buildings had last month */
    uint8_t fresh_news; /* counts up with each item; the game counts it down */
} CityTotals;

extern City city;
extern CityTotals city_totals;
extern Tariff city_tariff;
/* Not 0 if a survey has work to do. */
extern uint8_t city_stale;

#define CITY_POPULATION (city_totals.people[ZONE_HOMES])
#define CITY_IS_BANKRUPT (city.bad_budgets >= CITY_BAD_BUDGETS)

/* ---- Time ---- */

void city_make_terrain(uint16_t seed) BANKED;
/* Sets `city` up for a new game. */
void city_found(int32_t funds, uint16_t year, uint16_t seed) BANKED;
/* Takes up the map and `city`, whether they are new or loaded. */
void city_open(void) BANKED;
/* Brings power, services, traffic and pollution up to date. It never changes the course of the game. */
void city_survey(void) BANKED;
/* Does nothing once the city is bankrupt. */
void city_month(void) BANKED;

/* ---- Editing ---- */

typedef enum {
    EDIT_DONE,
    EDIT_NEEDLESS, /* it is so already */
    EDIT_BLOCKED,
    EDIT_TOO_DEAR,
    EDIT_LOCKED,
    EDIT_NEEDS_SHORE,
    EDIT_RESULTS
} EditResult;

enum { DEMOLITION_PRICE = 2 }; /* a cell */

bool city_is_unlocked(Kind kind) BANKED;
/* `cell` is the top left. A zone's largest building stands for zoning what is free of 3x3 cells. */
EditResult city_build(Kind kind, Cell cell) BANKED;
EditResult city_demolish(Cell cell) BANKED;
/* The top left cell of whatever covers this one. It leaves LAYER_MAP showing. */
Cell city_origin(Cell cell);

/* NO_CELL beyond the edge of the map. */
Cell cell_beside(Cell cell, uint8_t towards);
uint16_t add_capped(uint16_t a, uint16_t b);

/* ---- Lots ---- */

enum { MOOD_MOST = 100 };
/* What a zone needs to reach each level. It falls back when it is MOOD_SLACK below that. */
enum { MOOD_LEVEL_1 = 20, MOOD_LEVEL_2 = 50, MOOD_LEVEL_3 = 68, MOOD_SLACK = 8 };

typedef struct {
    uint8_t mood;
    uint16_t griefs;
} Opinion;
/* Of the lot whose top left cell this is, as of the last survey. Only zones have a mood. */
void city_ask(Cell origin, Opinion *opinion) BANKED;
/* To come before any other use of the kernel that judges lots. */
void city_begin_judging(void) BANKED;

/* ---- Money ---- */

typedef struct {
    int32_t taxes[ZONE_COUNT];
    int32_t spending[GROUP_COUNT];
    int32_t loan, balance;
} Budget;
/* A quarter's, as things stand. */
void city_budget(Budget *budget) BANKED;

enum { LOAN_OFFERS = 2 };
#define LOAN_AMOUNT(offer) ((offer) ? 15000 : 5000)
#define LOAN_QUARTERS(offer) ((offer) ? 40 : 20)
#define LOAN_PAYMENT(offer) ((offer) ? 480 : 280)
/* False while another loan runs. */
bool city_borrow(uint8_t offer) BANKED;

/* ---- Disasters ---- */

/* Sets fire to whatever covers the cell, if it burns. A fission plant melts down. */
bool city_ignite(Cell cell) BANKED;
