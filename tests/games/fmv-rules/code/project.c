#include "project.h"

extern uint16_t display_total_lines;

/* tests/unit/fmv_console.c sets this, to see that each fault is noticed. */
uint8_t planted_fault;

static void plant_fault(void)
{
    switch (planted_fault) {
    case 1:
        IO(VMDATAL) = 0;
        break;
    case 2:
        IO(OAMDATA) = 0;
        break;
    case 3:
        IO(CGDATA) = 0;
        break;
    case 4:
        IO(MDMAEN) = 1;
        break;
    case 5:
        display_total_lines = 264;
        break;
    case 6:
        far_fill(0x306000UL, 256, 0);
        break;
    default:
        display_store(&display_streamer, 0);
    }
}

static void play(void)
{
    if (pad_pressed & KEY_SELECT) {
        game_go_to(OUTCOME_HALL_OF_FAME);
    }
    if (planted_fault) {
        plant_fault();
    }
}

const Class project_class = {"project", 0, NULL, play, NULL, NULL, 0};
