/* The DMG's palette registers, as the build makes art for them. A sprite's indices 1, 2 and 3 show as shades
 * 0, 1, 3 under OBP0 and as 0, 2, 3 under OBP1. */
#pragma once

enum { SHADES_BGP = 0xE4, SHADES_OBP0 = 0xD0, SHADES_OBP1 = 0xE0 };
