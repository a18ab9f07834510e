/* The order of things. */
#include "gb/lib/banked.h"

#include "systems.h"

#include <string.h>

void city_found(int32_t funds, uint16_t year, uint16_t seed) BANKED
{
    memset(&city, 0, sizeof city);
    city.funds = funds;
    city.first_year = year;
    city.random = seed ? seed : 1;
    city.tax = CITY_USUAL_TAX;
    city.disasters = true;
    city.history_interval = 1;
}

void city_open(void) BANKED
{
    memset(&city_totals, 0, sizeof city_totals);
    map_index();
    progress_count();
    if (!city.month) {
        progress_month();
    }
}

/* Each part is marked fresh before it runs, so that an edit in the meantime marks it stale again. */
static bool take(uint8_t part)
{
    bool stale = city_stale & part;
    city_stale &= (uint8_t)~part;
    return stale;
}

void city_survey(void) BANKED
{
    if (!city_stale) {
        return;
    }
    if (take(STALE_POWER)) {
        power_survey();
    }
    if (take(STALE_SERVICES)) {
        services_survey();
    }
    if (take(STALE_TRAFFIC)) {
        traffic_survey();
    }
    if (take(STALE_POLLUTION)) {
        pollution_survey();
    }
    progress_count();
}

void city_month(void) BANKED
{
    if (CITY_IS_BANKRUPT) {
        return;
    }
    city_survey();
    growth_month();
    disasters_month();
    if (city_stale) {
        progress_count();
    }
    /* The calendar stops at its limit, and the last year repeats. */
    if (++city.month > CITY_LAST_MONTH) {
        city.month -= 12;
    }
    if (city.month % 3 == 0) {
        money_quarter();
        city_stale |= STALE_POWER;
    }
    progress_month();
}
