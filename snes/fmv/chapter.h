/* The script of `game_chapter`, and its events. Each event is an object, made with its EventRecord as the
 * argument when the video reaches it. The build finds an event's class by the name of the variable, such as
 * prompt_class. */
#ifndef SNES_CHAPTER_H
#define SNES_CHAPTER_H

#include "../core/rules/object.h"

extern const Class chapter_class;
extern const Class prompt_class, checkpoint_class, change_dash_class, hide_dash_class, hide_sunscreen_class,
    shake_class;

/* What answers the oldest open prompt, or 0. */
extern uint16_t prompt_keys;
/* Before the prompts play. Returns the keys of all those that the player has seen open. */
uint16_t prompts_begin_frame(void);

#endif
