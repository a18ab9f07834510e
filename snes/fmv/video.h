/* Video from the MSU-1's data file. Its clock counts fields, and starts with the track, so the two stay in
 * step. */
#ifndef SNES_VIDEO_H
#define SNES_VIDEO_H

#include "../core/rules/object.h"
#include "rules/layout.h"

/* Opens the picture, and holds the buffers for as long as chapters follow one another. */
extern const Class video_class;

/* What is on the screen now. While a chapter loads, it is still the frame before. */
extern uint16_t video_frame;
extern uint32_t video_offset; /* in the data file */
/* Whether the frame is of the chapter last asked for, and whether it is that one's last. */
extern bool video_started, video_ended;
/* Fields in which a frame was due and not yet there. */
extern volatile uint16_t video_late;

/* NULL, or why no video can play. */
const char *video_check(void);
void video_play(const ChapterRecord *chapter);
/* Holds the frame and the sound. */
void video_pause(bool paused);
/* Moves the picture sideways. */
void video_shift(int8_t pixels);

#endif
