#include "gb/lib/banked.h"

#include "gb/lib/frame.h"
#include "gb/rpg/handover.h"

volatile uint8_t handover;

bool handover_take(void) BANKED
{
    if (handover != HANDOVER_ASKED) {
        return false;
    }
    handover = HANDOVER_READY;
    while (handover != HANDOVER_NONE) {
        frame_wait();
    }
    return true;
}
