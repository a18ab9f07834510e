/* The state of the game, and what leads from one chapter or screen to the next. */
#ifndef SNES_GAME_H
#define SNES_GAME_H

#include "../core/rules/object.h"
#include "rules/layout.h"
#include "rules/points.h"

extern GameRecord game;
extern Points game_score;
extern uint8_t game_lives;
extern bool game_paused;
/* What is playing: a kind of outcome, and for a chapter its record. */
extern uint8_t game_scene;
extern uint8_t game_level; /* the last that was completed */
extern ChapterRecord game_chapter;

/* Goes there at the next frame. Of several in one frame, the first counts. */
void game_go(const FmvOutcome *outcome);
void game_go_to(uint8_t kind);
/* Fresh lives and score, and the first chapter of the game. */
void game_begin(void);
void game_add_score(uint16_t amount);
void game_set_checkpoint(const FmvOutcome *place);

/* The script that runs all others. */
extern const Class director_class;

#endif
