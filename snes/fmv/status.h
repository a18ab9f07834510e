/* The score and the lives, along the top of the picture, which chapter files call the sunscreen. */
#ifndef SNES_STATUS_H
#define SNES_STATUS_H

void status_open(void);

#endif
