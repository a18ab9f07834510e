/* Buying and selling. Each command begins and ends at the counter. */
#include "engines/rpg/play/menus.h"

#include <string.h>

static bool is_at_counter(Playtest *test)
{
    return menus_is_on(test, PAGE_COUNTER);
}

static bool reach_counter(Playtest *test)
{
    if (!rpg_read(test)) {
        return false;
    }
    if (rpg_ui(test).screen != UI_SHOP) {
        return playtest_fail(test, "expected a shop to be open");
    }
    return menus_press_until(test, BUTTON_B, is_at_counter, "the shop's counter");
}

static bool buy(Playtest *test, const PlayStep *step)
{
    if (!reach_counter(test)) {
        return false;
    }
    const Bytes *wares = &rpg_game(test)->database->shops[rpg_ui(test).entry];
    const uint8_t *found =
        memchr(wares->items, menus_number(test, SECTION_ITEMS, &step->values[0]), wares->count);
    if (!found) {
        return playtest_fail(test, "expected this shop to sell %s", step->values[0].text);
    }
    return menus_pick(test, COUNTER_BUY) && menus_pick(test, (uint8_t)(found - wares->items)) &&
           menus_give_quantity(test, playtest_number_or(&step->values[1], 1), "buy") && reach_counter(test);
}

static bool sell(Playtest *test, const PlayStep *step)
{
    Holding holding = {0};
    for (int32_t left = playtest_number_or(&step->values[1], 1); reach_counter(test) && left > 0;
         left -= holding.count) {
        if (!menus_find_item(test, &step->values[0], NULL, &holding)) {
            return false;
        }
        if (holding.tab == menus_party(test).count) {
            return playtest_fail(test, "expected to sell %s, but it is a quest item", step->values[0].text);
        }
        if (!menus_pick(test, COUNTER_SELL) || !menus_go_to_tab(test, holding.tab) ||
            !menus_pick(test, holding.slot) || !menus_give_quantity(test, MIN(left, holding.count), "sell")) {
            return false;
        }
    }
    return !playtest_failed(test);
}

static bool leave(Playtest *test, const PlayStep *step)
{
    (void)step;
    return reach_counter(test) && menus_pick(test, COUNTER_LEAVE);
}

static const PlayCommand rows[] = {
    {"buy", "ITEM [N]", "Reads up to a shop, and buys.", buy, menus_check},
    {"sell", "ITEM [N]", "Reads up to a shop, and sells, from the first bag that has any.", sell,
     menus_check},
    {"leave", "", "Leaves the shop.", leave, NULL},
    {0},
};

const PlayDriver rpg_shop_driver = {.commands = rows};
