#include "gb/lib/banked.h"

#include "screens.h"

/* These come before the buildings of their groups. */
static const struct {
    uint8_t group;
    Kind tool;
} land_tools[] = {
    {GROUP_TRANSPORT, KIND_ROAD},      {GROUP_TRANSPORT, KIND_LINE},   {GROUP_TRANSPORT, KIND_RAIL},
    {GROUP_TRANSPORT, TOOL_BULLDOZER}, {GROUP_ZONES, KIND_APARTMENTS}, {GROUP_ZONES, KIND_OFFICES},
    {GROUP_ZONES, KIND_FACTORY},       {GROUP_ZONES, KIND_HOMES},      {GROUP_ZONES, KIND_SHOPS},
    {GROUP_ZONES, KIND_INDUSTRY},      {GROUP_LEISURE, KIND_FOREST},
};
_Static_assert((COUNT_OF(land_tools) + KIND_COUNT - KIND_FIRST_BUILDING + GROUP_COUNT * (TOOL_ROWS - 1)) /
                       TOOL_ROWS <=
                   MOST_TOOL_PAGES,
               "the menu has room for every tool");

static void add(ToolMenu *menu, uint8_t group, Kind tool)
{
    ToolPage *page = &menu->pages[menu->count];
    if (menu->count && page[-1].group == group && page[-1].count < TOOL_ROWS) {
        page--;
    } else {
        menu->count++;
        page->group = group;
        page->count = 0;
    }
    page->tools[page->count++] = tool;
}

void tool_menu_lay(ToolMenu *menu) BANKED
{
    menu->count = 0;
    for (uint8_t group = 0; group < GROUP_COUNT; group++) {
        for (uint8_t i = 0; i < COUNT_OF(land_tools); i++) {
            if (land_tools[i].group == group) {
                add(menu, group, land_tools[i].tool);
            }
        }
        for (Kind kind = KIND_FIRST_BUILDING; kind < KIND_COUNT; kind++) {
            if (kind_group[kind] == group) {
                add(menu, group, kind);
            }
        }
    }
}

void tool_menu_find(ToolMenu *menu, Kind tool) BANKED
{
    for (uint8_t number = 0; number < menu->count; number++) {
        const ToolPage *page = &menu->pages[number];
        for (uint8_t row = 0; row < page->count; row++) {
            if (page->tools[row] == tool) {
                menu->page = number;
                menu->row = row;
                return;
            }
        }
    }
}
