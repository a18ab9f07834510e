/* The cartridge's catalogue, and its pictures by number. */
#ifndef SNES_ART_H
#define SNES_ART_H

#include "rules/catalogue.h"

extern Catalogue catalogue;

void art_start(void);
/* The record is overwritten by the next call. */
const ArtRecord *art_find(uint8_t number);

#endif
