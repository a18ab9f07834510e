#include "gb/lib/banked.h"
#include "gb/rpg/rules/script/machine.h"
#include "gb/rpg/saves/internal.h"

#include <string.h>

_Static_assert((int)SAVES_TRAIL < (int)SCRIPT_MOST_FRAMES, "a trail fits in the machine");

/* Finds the first point that has these four bytes at `offset`: its place, or its key. */
static bool find_point(SavesPoint *point, uint8_t offset, const void *wanted)
{
    _Static_assert(sizeof(Far) == SAVE_KEY, "one search serves both");
    for (uint16_t i = 0; i < RECORD.tables.point_count; i++) {
        far_copy(point, &RECORD.tables.points, (uint16_t)(i * sizeof *point), sizeof *point);
        if (SAVE_SAME_FOUR((const uint8_t *)point + offset, (const uint8_t *)wanted)) {
            return true;
        }
    }
    return false;
}

/* The first frame is the run's own, and leads nowhere. */
void trail_note(void) BANKED
{
    SavesHead *head = &RECORD.head;
    SavesPoint point;
    uint8_t depth = script.depth;
    uint8_t noted = 0;
    for (; noted < depth && noted < SAVES_TRAIL; noted++) {
        const Far *at = noted + 1 == depth ? &script.at : &script.frames[noted + 1].back;
        if (!find_point(&point, offsetof(SavesPoint, at), at)) {
            break;
        }
        memcpy(head->trail[noted], point.key, SAVE_KEY);
    }
    noted = noted == depth ? noted : 0;
    memset(head->trail + noted, 0, (uint8_t)(SAVES_TRAIL - noted) * SAVE_KEY);
}

bool trail_follow(void) BANKED
{
    SavesPoint point;
    bool begins_game = false;
    script_abandon();
    script.frames[0].back = script.at;
    script.frames[0].op = OP_RETURN;
    for (uint8_t depth = 1;
         depth <= SAVES_TRAIL && find_point(&point, offsetof(SavesPoint, key), RECORD.head.trail[depth - 1]);
         depth++) {
        begins_game |= point.begins_game;
        if (point.op == OP_save) {
            script.at = point.at;
            script.depth = depth;
            return begins_game;
        }
        script.frames[depth].back = point.at;
        script.frames[depth].op = point.op;
    }
    return false;
}
