/* The registers of the console and the MSU-1. The assembly's registers.inc is made from this file. */
#ifndef SNES_REGISTERS_H
#define SNES_REGISTERS_H

#include "rules/portable.h"

#define IO(address) (*(volatile uint8_t *)(address))
#define IO_WORD(address) (*(volatile uint16_t *)(address))

#define MSU_STATUS 0x2000
#define MSU_READ 0x2001
#define MSU_ID 0x2002
#define MSU_SEEK 0x2000
#define MSU_TRACK 0x2004
#define MSU_VOLUME 0x2006
#define MSU_CONTROL 0x2007
#define MSU_DATA_BUSY 0x80
#define MSU_AUDIO_BUSY 0x40
#define MSU_PLAY 0x01
#define MSU_REPEAT 0x02

#define INIDISP 0x2100
#define OBSEL 0x2101
#define OAMADDL 0x2102
#define OAMDATA 0x2104
#define BGMODE 0x2105
#define BG1SC 0x2107
#define BG2SC 0x2108
#define BG12NBA 0x210B
#define BG1HOFS 0x210D
#define BG1VOFS 0x210E
#define BG2HOFS 0x210F
#define BG2VOFS 0x2110
#define VMAIN 0x2115
#define VMADDL 0x2116
#define VMDATAL 0x2118
#define VMDATAH 0x2119
#define CGADD 0x2121
#define CGDATA 0x2122
#define WOBJSEL 0x2125
#define WH0 0x2126
#define TM 0x212C
#define CGWSEL 0x2130
#define SETINI 0x2133
#define SLHV 0x2137
#define OPHCT 0x213C
#define OPVCT 0x213D
#define STAT78 0x213F
#define APUIO0 0x2140
#define APUIO1 0x2141
#define APUIO2 0x2142
#define WMDATA 0x2180
#define WMADDL 0x2181
#define JOYSER0 0x4016
#define NMITIMEN 0x4200
#define WRIO 0x4201
#define WRMPYA 0x4202
#define WRMPYB 0x4203
#define HTIMEL 0x4207
#define VTIMEL 0x4209
#define MDMAEN 0x420B
#define HDMAEN 0x420C
#define MEMSEL 0x420D
#define TIMEUP 0x4211
#define RDMPYL 0x4216
/* Of DMA channel 0. Each further channel's are 16 higher. */
#define DMAP0 0x4300
#define BBAD0 0x4301
#define A1T0L 0x4302
#define A1B0 0x4304
#define DAS0L 0x4305
#define DASB0 0x4307
#define A2A0L 0x4308
#define NTRL0 0x430A

#define FORCED_BLANK 0x80
#define STAT78_PAL 0x10
#define TM_BG1 0x01
#define TM_BG2 0x02
#define TM_OBJ 0x10
#define DMAP_FIXED 0x08
#define DMAP_INDIRECT 0x40

#endif
