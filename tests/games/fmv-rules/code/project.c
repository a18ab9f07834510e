#include "project.h"

static void play(void)
{
    if (pad_pressed & KEY_SELECT) {
        game_go_to(OUTCOME_HALL_OF_FAME);
    }
}

const Class project_class = {"project", 0, NULL, play, NULL, NULL, 0};
