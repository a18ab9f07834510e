/* The dashboard: a layer, a wheel, and an HDMA effect that shows the layer in place of the video below its
 * top. All that has PROPERTY_DASH slides in and out and shakes as one. */
#ifndef SNES_COCKPIT_H
#define SNES_COCKPIT_H

void cockpit_open(void);

#endif
