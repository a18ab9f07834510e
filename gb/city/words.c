#include "gb/lib/banked.h"

#include "ui.h"

#define TITLE(name, word, title, ...) title,
static const char *const titles[] = {EACH_KIND(TITLE)};

static const char *const ranks[] = {"Village", "Town", "City", "Metropolis", "Capital"};
_Static_assert(COUNT_OF(ranks) == RANK_COUNT, "each rank has a name");

static const char *const headlines[] = {
    "A town! New things to build", "A city! New things to build",
    "A metropolis! More to build", "You have built a capital!",
    "You have reached your goal!", "Fission is invented!",
    "Fusion is invented!",         "Fire!",
    "Nuclear meltdown!",           "In debt: mend the budget!",
    "The loan is paid off",        "The city is bankrupt",
};
_Static_assert(COUNT_OF(headlines) == NEWS_COUNT, "all news has a headline");

void words_money(int32_t amount) BANKED
{
    if (amount < 0) {
        text_add_code('-');
        amount = -amount;
    }
    text_add_code('$');
    if (amount <= UINT16_MAX) {
        text_add_number((uint16_t)amount);
    } else {
        text_add_signed(amount);
    }
}

void words_date(uint16_t first_year, uint16_t month) BANKED
{
    static const char names[][5] = {"Jan ", "Feb ", "Mar ", "Apr ", "May ", "Jun ",
                                    "Jul ", "Aug ", "Sep ", "Oct ", "Nov ", "Dec "};
    uint16_t years = month / 12;
    text_add_string(names[(uint8_t)(month - years * 12)]);
    text_add_number(first_year + years);
}

void words_kind(Kind kind) BANKED
{
    text_add_string(titles[kind]);
}

void words_zone(uint8_t zone) BANKED
{
    static const char *const zones[] = {"Homes", "Shops", "Industry"};
    _Static_assert(COUNT_OF(zones) == ZONE_COUNT, "each zone has a name");
    text_add_string(zones[zone]);
}

void words_group(uint8_t group) BANKED
{
    static const char *const groups[] = {"Transport", "Zones", "Power", "Safety", "Learning", "Leisure"};
    _Static_assert(COUNT_OF(groups) == GROUP_COUNT, "each group has a name");
    text_add_string(groups[group]);
}

void words_tool(Kind tool) BANKED
{
    if (KIND_IS_ZONE(tool)) {
        words_zone(KIND_ZONE_NUMBER(tool));
        text_add_string(KIND_LEVEL(tool) ? " 3x3" : " 1x1");
    } else {
        text_add_string(tool == TOOL_BULLDOZER ? "Bulldozer" : tool == KIND_FOREST ? "Trees" : titles[tool]);
    }
}

void words_rank(uint8_t rank) BANKED
{
    text_add_string(ranks[rank]);
}

void words_news(uint8_t news) BANKED
{
    text_add_string(headlines[news]);
}

int32_t tool_price(Kind tool) BANKED
{
    if (KIND_IS_ZONE(tool) && KIND_LEVEL(tool)) {
        return (int32_t)city_tariff.price[KIND_ZONE(tool)] * 9;
    }
    return tool == TOOL_BULLDOZER ? DEMOLITION_PRICE : city_tariff.price[tool];
}
