#include "art.h"

#include "far.h"

Catalogue catalogue;

void art_start(void)
{
    far_read(&catalogue, CATALOGUE_ADDRESS, sizeof catalogue);
}

const ArtRecord *art_find(uint8_t number)
{
    static ArtRecord record;
    far_read(&record, catalogue.art + (uint16_t)(number * sizeof record), sizeof record);
    return &record;
}
