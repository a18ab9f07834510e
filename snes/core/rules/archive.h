/* Objects as bytes, for battery RAM. Of each object with PROPERTY_SAVED, the first `saved_size` bytes of its
 * state are kept, under its class's name and that size. So an archive outlasts changes to the rest of the
 * game. */
#ifndef SNES_ARCHIVE_H
#define SNES_ARCHIVE_H

#include "object.h"

#define ARCHIVE_SIZE 256

/* Too much for the archive is a fault. */
void archive_write(uint8_t archive[ARCHIVE_SIZE]);
bool archive_is_whole(const uint8_t archive[ARCHIVE_SIZE]);
/* Makes the saved objects of a class again. The argument of `init` is NULL, and the saved state arrives after
 * it. Returns how many there were. */
uint8_t archive_restore(const uint8_t archive[ARCHIVE_SIZE], const Class *type);

#endif
