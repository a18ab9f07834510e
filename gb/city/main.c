#include "clock.h"
#include "gb/lib/palette.h"
#include "gb/lib/random.h"
#include "ui.h"
#include "view.h"

static void explain_color(void)
{
    window_fill(0, 0, UI_COLUMNS, UI_ROWS);
    window_frame(0, 5, UI_COLUMNS, 7);
    ui_text("This city needs the memory of a Game Boy Color. Please play it on one.");
    window_print_lines(1, 6, UI_COLUMNS - 2, 3, WINDOW_CENTRE);
    window_show(SCREEN_HEIGHT);
}

int main(void)
{
    window_begin(TILE_MAP_1, 0, 0);
    window.last_tile = (uint8_t)(ART_FIRST_TILE - 1);
    if (!is_cgb) {
        explain_color();
        return 0;
    }
    window.wait = clock_wait;
    screen.lcdc &= (uint8_t)~LCDC_OBJ_8X16;
    fade_set(FADE_FULL | FADE_WHITE);
    view_load_art();
    clock_start();
    music_play(city_layout.song);
    for (;;) {
        title_run();
        play_run();
    }
}
