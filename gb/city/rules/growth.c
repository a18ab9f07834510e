/* Growth. Each zone's mood comes from its services, its air, its traffic and the tax. A happy one grows while
 * there is demand for it, and an unhappy one shrinks. */
#include "gb/lib/banked.h"

#include "systems.h"

enum { MOOD_LOYAL = 90 };
/* Chances in 256, each month. */
enum { GROW_CHANCE = 72, SHRINK_CHANCE = 40, ABANDON_CHANCE = 112, GLUT_CHANCE = 6 };

static const int8_t tax_mood[CITY_MOST_TAX + 1] = {10,  9,   8,   6,   5,   3,   2,   0,   -3,  -6, -9,
                                                   -13, -18, -23, -29, -35, -42, -49, -57, -66, -76};
static const uint8_t mood_needed[] = {0, MOOD_LEVEL_1, MOOD_LEVEL_2, MOOD_LEVEL_3};

/* Of city_lot. */
static Cell cell;
static Kind kind;
static uint8_t zone, level;

void city_begin_judging(void) BANKED
{
    city_judgement.goodwill = (uint8_t)(MOOD_BIAS + tax_mood[city.tax]);
}

static void take_lot(void)
{
    cell = city_lot.cell;
    kind = city_lot.kind;
    level = KIND_LEVEL(kind);
    zone = KIND_ZONE_NUMBER(kind);
}

/* Of the lot just judged. */
static uint16_t zone_griefs(void)
{
    uint16_t griefs = (uint16_t)(city_judgement.troubles << 8);
    if (griefs & (GRIEF_POWER | GRIEF_ROUTE)) {
        return griefs;
    }
    LAYER_USE(LAYER_BLOCKS);
    const uint8_t *block = &LAYER[LOT_BLOCK(cell, kind)];
    for (uint8_t service = SERVICE_POLICE; service <= SERVICE_CULTURE; service *= 2) {
        if (mood_worth[zone][service] != MOOD_BASE && !(block[BLOCK_COVER] & service)) {
            griefs |= service;
        }
    }
    if (zone == ZONE_SHOPS && block[BLOCK_SMOG] >= 2 * SMOG_FOUL) {
        griefs |= GRIEF_SMOG;
    }
    if (city.tax >= CITY_HIGH_TAX) {
        griefs |= GRIEF_TAX;
    }
    return level < 3 && city_totals.demand[zone] <= 0 ? griefs | GRIEF_DEMAND : griefs;
}

void city_ask(Cell origin, Opinion *opinion) BANKED
{
    LAYER_USE(LAYER_MAP);
    city_lot.cell = origin;
    city_lot.kind = LAYER[origin];
    take_lot();
    city_begin_judging();
    opinion->mood = 0;
    opinion->griefs = 0;
    if (KIND_IS_ZONE(kind)) {
        kernel_judge();
        opinion->mood = city_judgement.mood;
        opinion->griefs = zone_griefs();
    } else if (KIND_IS_LOT(kind) && kind_draw[kind]) {
        LAYER_USE(LAYER_GRID);
        opinion->griefs = GRID_IS_LIT(LAYER[origin]) ? 0 : GRIEF_POWER;
    }
}

/* The power survey stands for as long as growth stays within its margin. */
static void note_draw(uint8_t most_added)
{
    if (power_short || most_added > power_margin) {
        city_stale |= STALE_POWER;
    } else {
        power_margin -= most_added;
    }
}

static void shrink(void)
{
    map_break_up(cell, level == 1 ? kind - 1 : KIND_ZONE(kind) + 1);
    if (level == 3) {
        map_put(cell, kind - 1);
    }
    note_draw(0);
    CITY_REDRAW(cell, level, level);
}

/* Whether the cell is of this zone, and has no building as large as the next. LAYER_MAP shows. */
static bool is_smaller(Cell at)
{
    return (uint8_t)(CELL_KIND(LAYER[at]) - KIND_ZONE(kind)) <= level;
}

static bool has_room(uint8_t x, uint8_t y)
{
    uint8_t last = CITY_SIDE - 1 - level;
    if (x > last || y > last) {
        return false;
    }
    Cell at = CELL_AT(x, y);
    for (uint8_t rows = 0; rows <= level; rows++, at += last) {
        for (uint8_t column = 0; column <= level; column++, at++) {
            if (!is_smaller(at)) {
                return false;
            }
        }
    }
    return true;
}

/* How far the lot is into its square, if squares of the next size are laid from the zone's edge. */
static uint8_t offset_in_square(uint8_t room, uint8_t step)
{
    uint8_t offset = 0;
    for (Cell at = cell - step; room && is_smaller(at); room--, at -= step) {
        offset = offset == level ? 0 : offset + 1;
    }
    return offset;
}

/* Squares are laid from the zone's top left, so that they pack. One that sticks out moves back a cell. */
static Cell find_site(void)
{
    LAYER_USE(LAYER_MAP);
    uint8_t x = CELL_X(cell), y = CELL_Y(cell);
    x -= offset_in_square(x, 1);
    y -= offset_in_square(y, CITY_SIDE);
    for (uint8_t shift = 0; shift < 4; shift++) {
        uint8_t left = x - (shift & 1), top = y - (shift >> 1);
        if ((uint8_t)(CELL_X(cell) - left) <= level && (uint8_t)(CELL_Y(cell) - top) <= level &&
            has_room(left, top)) {
            return CELL_AT(left, top);
        }
    }
    return NO_CELL;
}

/* Breaks up the 2x2 buildings that a 3x3 one will cover, since some may stick out from under it. */
static void clear_site(Cell site)
{
    for (uint8_t rows = 3; rows; rows--, site += CITY_SIDE - 3) {
        for (uint8_t left = 3; left; left--, site++) {
            LAYER_USE(LAYER_MAP);
            if (CELL_KIND(LAYER[site]) == kind) {
                Cell origin = city_origin(site);
                map_break_up(origin, kind - 1);
                CITY_REDRAW(origin, 2, 2);
            }
        }
    }
}

static void grow(void)
{
    Cell site = level ? find_site() : cell;
    if (site == NO_CELL) {
        return;
    }
    if (level == 2) {
        clear_site(site);
    }
    Kind next = kind + 1;
    uint8_t side = level + 1;
    map_put(site, next);
    city_totals.demand[zone] -= (int16_t)(city_tariff.capacity[next] - city_tariff.capacity[kind]);
    note_draw((uint8_t)(side * side * kind_draw[next]));
    CITY_REDRAW(site, side, side);
}

static bool glut[ZONE_COUNT];

/* Lets the walk pass over the lots of `zone` that change_lot would leave as they are. */
static void find_calm_moods(void)
{
    uint8_t *from = &city_judgement.calm_from[4 * zone], *below = &city_judgement.calm_below[4 * zone];
    for (uint8_t i = 0; i <= 3; i++) {
        from[i] = !i ? 0 : glut[zone] ? UINT8_MAX : mood_needed[i] - MOOD_SLACK;
        below[i] = i < 3 && city_totals.demand[zone] > 0 ? mood_needed[i + 1] : UINT8_MAX;
    }
}

static void change_lot(void)
{
    uint8_t mood = city_judgement.mood;
    if (level && (uint8_t)(mood + MOOD_SLACK) < mood_needed[level]) {
        if (city_random() < (mood ? SHRINK_CHANCE : ABANDON_CHANCE)) {
            shrink();
        }
    } else if (level && !city_judgement.until_unlucky && mood < MOOD_LOYAL) {
        shrink();
    } else if (level && glut[zone]) {
        if (city_random() < GLUT_CHANCE) {
            shrink();
        }
    } else if (level < 3 && mood >= mood_needed[level + 1] && city_totals.demand[zone] > 0 &&
               city_random() < GROW_CHANCE) {
        grow();
        if (city_totals.demand[zone] <= 0) {
            find_calm_moods();
        }
    }
}

void growth_month(void) BANKED
{
    for (zone = 0; zone < ZONE_COUNT; zone++) {
        glut[zone] = city_totals.demand[zone] < -(int16_t)(city_totals.people[zone] / 2);
        find_calm_moods();
    }
    city_begin_judging();
    city_judgement.troubles = 0;
    city_judgement.troubles_of_all = GRIEF_ROUTE >> 8;
    /* One building in 256 loses its tenants each month, unless it leaves little to wish for. */
    city_judgement.until_unlucky = city_random();
    lots_begin(KIND_HOMES, KIND_FACTORY, ROW_HOMES | ROW_WORK);
    /* Demand runs out on the way, so no row may always come first. */
    city_lot.row = city_random() % CITY_SIDE;
    while (kernel_next_restless()) {
        take_lot();
        change_lot();
    }
    city_totals.troubles = city_judgement.troubles | city_judgement.troubles_of_all;
}
