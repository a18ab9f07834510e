/* The buttons of a pad, in the order that it sends them. */
#ifndef SNES_KEYS_H
#define SNES_KEYS_H

#define KEY_B 0x001
#define KEY_Y 0x002
#define KEY_SELECT 0x004
#define KEY_START 0x008
#define KEY_UP 0x010
#define KEY_DOWN 0x020
#define KEY_LEFT 0x040
#define KEY_RIGHT 0x080
#define KEY_A 0x100
#define KEY_X 0x200
#define KEY_L 0x400
#define KEY_R 0x800

#endif
