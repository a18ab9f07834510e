/* Progress: the census and the demand that follows from it, ranks, research, news and history. */
#include "gb/lib/banked.h"

#include "systems.h"

enum { MOST_DEMAND = 15000, SETTLERS = 120, FIRST_JOBS = 20 };

void progress_announce(uint8_t news, Cell cell) BANKED
{
    for (uint8_t i = NEWS_KEPT - 1; i; i--) {
        city.news[i] = city.news[i - 1];
        city.news_month[i] = city.news_month[i - 1];
        city.news_cell[i] = city.news_cell[i - 1];
    }
    city.news[0] = news;
    city.news_month[0] = city.month;
    city.news_cell[0] = cell;
    if (city.news_count < NEWS_KEPT) {
        city.news_count++;
    }
    if (city_totals.fresh_news < NEWS_KEPT) {
        city_totals.fresh_news++;
    }
}

static int16_t shortfall(uint16_t wanted, uint16_t there)
{
    uint16_t gap = wanted > there ? wanted - there : there - wanted;
    int16_t capped = gap < MOST_DEMAND ? (int16_t)gap : MOST_DEMAND;
    return wanted > there ? capped : (int16_t)-capped;
}

/* A job keeps three people, and 16 people call for 3 jobs of each kind, so a well-run city keeps growing. */
void progress_count(void) BANKED
{
    uint16_t *people = city_totals.people;
    for (uint8_t zone = 0; zone < ZONE_COUNT; zone++) {
        uint32_t sum = 0;
        for (Kind kind = (Kind)(KIND_HOUSE + 4 * zone); KIND_LEVEL(kind); kind++) {
            if (city_totals.count[kind]) {
                sum += (uint32_t)city_totals.count[kind] * city_tariff.capacity[kind];
                CITY_BREATHE();
            }
        }
        people[zone] = sum < CITY_MOST_PEOPLE ? (uint16_t)sum : CITY_MOST_PEOPLE;
    }
    uint16_t jobs = add_capped(people[ZONE_SHOPS], people[ZONE_INDUSTRY]);
    uint16_t kept = add_capped(add_capped(jobs, jobs), add_capped(jobs, SETTLERS));
    uint16_t trade = people[ZONE_HOMES] / 16, custom = (uint16_t)(3 * trade + FIRST_JOBS);
    city_totals.demand[ZONE_HOMES] = shortfall(kept, people[ZONE_HOMES]);
    city_totals.demand[ZONE_SHOPS] =
        shortfall(city_totals.has_airport ? custom + trade : custom, people[ZONE_SHOPS]);
    city_totals.demand[ZONE_INDUSTRY] =
        shortfall(city_totals.has_port ? custom + trade : custom, people[ZONE_INDUSTRY]);
}

static void do_research(void)
{
    uint16_t before = city.research;
    city.research = add_capped(before, city_totals.universities);
    if (before < RESEARCH_FISSION && city.research >= RESEARCH_FISSION) {
        progress_announce(NEWS_FISSION, NO_CELL);
    }
    if (before < RESEARCH_FUSION && city.research >= RESEARCH_FUSION) {
        progress_announce(NEWS_FUSION, NO_CELL);
    }
}

/* Sample i is of the month i * history_interval. */
static void record_history(void)
{
    if (city.month != (uint16_t)(city.history_count * city.history_interval)) {
        return;
    }
    if (city.history_count == HISTORY_LENGTH) {
        for (uint8_t series = 0; series < HISTORY_SERIES; series++) {
            uint16_t *samples = city.history[series];
            for (uint8_t i = 1; i < HISTORY_LENGTH / 2; i++) {
                samples[i] = samples[2 * i];
            }
        }
        city.history_count = HISTORY_LENGTH / 2;
        city.history_interval *= 2;
    }
    uint8_t at = city.history_count++;
    for (uint8_t zone = 0; zone < ZONE_COUNT; zone++) {
        city.history[zone][at] = city_totals.people[zone];
    }
    uint32_t units = city.funds > 0 ? (uint32_t)city.funds / HISTORY_FUNDS_UNIT : 0;
    city.history[HISTORY_FUNDS][at] = units < UINT16_MAX ? (uint16_t)units : UINT16_MAX;
}

void progress_month(void) BANKED
{
    while (city.rank < RANK_CAPITAL && CITY_POPULATION >= RANK_PEOPLE(city.rank + 1)) {
        city.rank++;
        if (city.month) {
            progress_announce(NEWS_TOWN + city.rank - RANK_TOWN, NO_CELL);
        }
    }
    if (city.month) {
        if (city.goal && CITY_POPULATION >= city.goal) {
            city.goal = 0;
            progress_announce(NEWS_GOAL, NO_CELL);
        }
        do_research();
    }
    record_history();
}
