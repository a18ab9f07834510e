/* Saving and loading. A save is a Summary, `city` and the map. */
#include "gb/lib/banked.h"

#include "clock.h"
#include "gb/lib/palette.h"
#include "ui.h"

#include <string.h>

enum { SAVE_VERSION = 1, SLOTS_A_PAGE = 5, ROWS_A_SLOT = 3, FIRST_ROW = 2 };

typedef struct {
    char name[CITY_NAME_SIZE];
    uint16_t population, first_year, month;
    Cell cursor;
} Summary;
_Static_assert(sizeof(Summary) + sizeof(City) + CITY_CELLS <= SAVE_ROOM(BATTERY_KIB, BATTERY_AREAS),
               "a city fits");

static SaveFile file;
static Summary summary;
static uint8_t last_slot;

static bool open_slot(uint8_t slot)
{
    save_init(&file, &city_layout.shelf);
    if (!SAVE_IS_READABLE(save_open(&file, slot))) {
        return false;
    }
    save_read(&file, &summary, sizeof summary);
    return true;
}

static void print_slot(uint8_t slot, uint8_t y)
{
    bool used = open_slot(slot);
    text_clear();
    text_add_number(slot + 1U);
    text_add_string("  ");
    const char *name = summary.name;
    text_add_string(used                          ? name
                    : file.status == SAVE_DAMAGED ? "Damaged"
                    : file.status == SAVE_FOREIGN ? "Another game's"
                                                  : "Empty");
    window_print(2, y, UI_COLUMNS - 4, used ? 0 : TEXT_DIM);
    text_clear();
    if (used) {
        words_date(summary.first_year, summary.month);
        text_add_string(", ");
        text_add_number(summary.population);
        text_add_string(" people");
    }
    window_print(3, y + 1, UI_COLUMNS - 5, TEXT_DIM | WINDOW_PADDED);
}

/* Returns LIST_CHOSEN or LIST_CANCELLED, or a lesser event for SELECT. The slot is left in last_slot. */
static uint8_t choose_slot(const char *title)
{
    ui_text(title);
    ui_open(UI_ROWS);
    uint8_t tile = window.tile;
    ui_list.x = 1;
    ui_list.y = 2 * FIRST_ROW;
    ui_list.pitch = 2 * ROWS_A_SLOT;
    ui_list.rows = SLOTS_A_PAGE;
    ui_list.count = CITY_SLOTS;
    ui_list.at = last_slot;
    uint8_t event = list_open(&ui_list);
    do {
        if (event == LIST_TURNED) {
            window.tile = tile;
            for (uint8_t row = 0; row < SLOTS_A_PAGE; row++) {
                print_slot(ui_list.top + row, (uint8_t)(FIRST_ROW + row * ROWS_A_SLOT));
            }
            list_arrows(&ui_list, UI_COLUMNS - 2);
        }
        event = ui_step(SCREEN_SLOTS);
        last_slot = ui_list.at;
    } while (event < LIST_CHOSEN && !(ui_last_keys & KEY_SELECT));
    return event;
}

static bool confirm_loss(const char *deed)
{
    ui_text(deed);
    text_add_string(summary.name);
    text_add_string(", of ");
    text_add_number(summary.population);
    text_add_string(" people?");
    return ui_confirm();
}

static bool write_city(void)
{
    memcpy(summary.name, city.name, sizeof summary.name);
    summary.population = CITY_POPULATION;
    summary.first_year = city.first_year;
    summary.month = city.month;
    summary.cursor = CELL_AT(play_x, play_y);
    save_begin(&file, SAVE_VERSION);
    save_write(&file, &summary, sizeof summary);
    save_write(&file, &city, sizeof city);
    LAYER_USE(LAYER_MAP);
    save_write(&file, LAYER, CITY_CELLS);
    return save_finish(&file);
}

/* Opens the slot, and asks before anything would be lost. A city gets its name when it takes an empty one. */
static bool claim_slot(void)
{
    if (open_slot(last_slot)) {
        return confirm_loss("Replace ");
    }
    if (file.status == SAVE_FOREIGN) {
        ui_text("This cartridge may hold the saves of another game. Erase them all?");
        if (!ui_confirm()) {
            return false;
        }
        save_wipe(&file);
    }
    name_run();
    return true;
}

void slots_save(void) BANKED
{
    uint8_t event;
    do {
        event = choose_slot("Save the city");
        if (event == LIST_CANCELLED) {
            return;
        }
    } while (event != LIST_CHOSEN || !claim_slot());
    bool saved = write_city();
    sound_play(saved ? SOUND_HEAL : SOUND_MISS);
    if (saved) {
        ui_text(city.name);
        text_add_string(" is saved.");
    } else {
        ui_text("The city could not be saved. Does this cartridge have 128 KiB of battery RAM?");
    }
    ui_notice();
}

bool slots_load(void) BANKED
{
    for (;;) {
        uint8_t event = choose_slot("Load; SELECT erases");
        if (event == LIST_CANCELLED) {
            return false;
        }
        if (!open_slot(last_slot)) {
            sound_play(SOUND_MISS);
        } else if (event == LIST_CHOSEN) {
            break;
        } else if (confirm_loss("Erase ")) {
            save_erase(&file);
        }
    }
    if (file.status == SAVE_OLDER) {
        ui_text("The last save of this city is damaged. This is the one before.");
        ui_notice();
    }
    fade_out(FADE_WHITE);
    save_read(&file, &city, sizeof city);
    LAYER_USE(LAYER_MAP);
    save_read(&file, LAYER, CITY_CELLS);
    city_open();
    play_go_to(summary.cursor);
    clock_paused = true;
    return true;
}
