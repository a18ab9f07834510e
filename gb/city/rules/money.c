/* Money: the quarterly budget, and loans. */
#include "gb/lib/banked.h"

#include "systems.h"

#include <string.h>

void money_add(int32_t amount) BANKED
{
    int32_t funds = city.funds + amount;
    city.funds = funds > CITY_MOST_FUNDS    ? CITY_MOST_FUNDS
                 : funds < -CITY_MOST_FUNDS ? -CITY_MOST_FUNDS
                                            : funds;
}

void city_budget(Budget *budget) BANKED
{
    memset(budget, 0, sizeof *budget);
    int32_t balance = 0;
    for (uint8_t zone = 0; zone < ZONE_COUNT; zone++) {
        /* A job pays twice what a resident does. */
        uint32_t taxed = (uint32_t)city_totals.people[zone] * city.tax;
        balance += budget->taxes[zone] = (int32_t)(zone == ZONE_HOMES ? taxed >> 4 : taxed >> 3);
        CITY_BREATHE();
    }
    for (Kind kind = KIND_LINE; kind < KIND_COUNT; kind++) {
        if (city_totals.count[kind] && city_tariff.upkeep[kind]) {
            budget->spending[kind_group[kind]] += (int32_t)city_totals.count[kind] * city_tariff.upkeep[kind];
            CITY_BREATHE();
        }
    }
    for (uint8_t group = 0; group < GROUP_COUNT; group++) {
        balance -= budget->spending[group] >>= 2;
    }
    budget->loan = city.loan_quarters ? city.loan_payment : 0;
    budget->balance = balance - budget->loan;
}

bool city_borrow(uint8_t offer) BANKED
{
    if (city.loan_quarters) {
        return false;
    }
    city.loan_quarters = LOAN_QUARTERS(offer);
    city.loan_payment = LOAN_PAYMENT(offer);
    money_add(LOAN_AMOUNT(offer));
    return true;
}

void money_quarter(void) BANKED
{
    Budget budget;
    city_budget(&budget);
    money_add(budget.balance);
    if (city.loan_quarters && !--city.loan_quarters) {
        progress_announce(NEWS_LOAN_REPAID, NO_CELL);
    }
    if (city.funds >= 0 || budget.balance >= 0) {
        city.bad_budgets = 0;
    } else {
        city.bad_budgets++;
        progress_announce(CITY_IS_BANKRUPT ? NEWS_BANKRUPT : NEWS_IN_DEBT, NO_CELL);
    }
}
