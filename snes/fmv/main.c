#include "../audio/sound.h"
#include "../core/art.h"
#include "../core/display.h"
#include "../core/far.h"
#include "../core/memory.h"
#include "../core/sprite.h"
#include "game.h"
#include "screens.h"
#include "video.h"

/* boot.s goes on here. */
void game_main(void);

void game_main(void)
{
    const char *trouble;
    fault_handler = screen_of_fault;
    art_start();
    far_read(&game, catalogue.game, sizeof game);
    objects_reset();
    memory_start();
    sprites_start();
    sound_start();
    display_start();
    display_open(SCREEN_LINES, 1);
    trouble = video_check();
    if (trouble) {
        screen_of_fault(trouble);
    }
    hall_of_fame_start();
    object_new(&director_class, NULL);
    if (game.project_class) {
        object_new((const Class *)(uintptr_t)game.project_class, NULL);
    }
    for (;;) {
        objects_play();
        sprites_draw();
        display_next_frame();
    }
}
