/* Objects with PROPERTY_SAVED in battery RAM. There are two copies, so one is whole if the power fails. */
#ifndef SNES_BATTERY_H
#define SNES_BATTERY_H

#include "rules/object.h"

/* Replaces what was saved with the objects that exist now. */
void battery_save(void);
/* Makes the saved objects of a class again, as archive_restore does. Returns how many. */
uint8_t battery_load(const Class *type);

#endif
