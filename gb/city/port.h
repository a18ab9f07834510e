/* How the model (rules/layers.h) meets the console. */
#pragma once

#include "gb/city/clock.h"
#include "gb/city/view.h"
#include "gb/lib/hardware.h"

#define LAYER ((uint8_t *)0xD000)
#define LAYER_USE(number) (SVBK = (number))
#define CITY_BREATHE() task_breathe()
#define CITY_REDRAW(cell, width, height) view_touch(cell, (uint16_t)((height) << 8 | (width)))
