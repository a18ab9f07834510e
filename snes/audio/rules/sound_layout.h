/* Sound RAM and the song format, for the converters, the runtime and the SPC700 driver.
 *
 *     $0200  the driver
 *     $0500  the sample directory of the effects, then their pitches
 *     $0600  a song: its sample directory, its header, its phrases and its samples
 *     ...    the samples of the effects, which end at $FFC0
 *
 * A song's header is the number of its voices, then the address of each one's sequence. A sequence is a list
 * of the addresses of phrases. It ends in 0 and the place in the list to go on from. */
#ifndef SNES_SOUND_LAYOUT_H
#define SNES_SOUND_LAYOUT_H

#define SPC_DRIVER 0x0200
#define SPC_DIRECTORY 0x0500
#define SPC_EFFECT_PITCHES 0x0580
#define SPC_SONG 0x0600
#define SPC_SONG_HEADER 0x0800
#define SPC_END 0xFFC0

#define SPC_MOST_EFFECTS 32
#define SPC_FIRST_SONG_SAMPLE 64
#define SPC_MOST_SONG_SAMPLES 128
#define SPC_SONG_VOICES 6

/* A phrase is a run of these. 1 to 127 waits for that many ticks. */
#define PHRASE_END 0x00
#define PHRASE_LONGEST_WAIT 0x7F
#define PHRASE_PITCH 0x80  /* plus its high 6 bits; the low 8 follow */
#define PHRASE_VOLUME 0xC0 /* left, right */
#define PHRASE_NOTE 0xC1   /* sample */
#define PHRASE_TICK 0xC2   /* its length in 256ths of a millisecond, low byte first */

/* Port 1 takes a command and port 2 its argument. A new value in port 0 sends it, and comes back once it is
 * taken. */
#define SPC_PLAY_EFFECT 1
#define SPC_PLAY_SONG 2
#define SPC_STOP 3
#define SPC_LOAD 4 /* returns to the boot ROM */

#endif
