#include "gb/lib/banked.h"
#include "ui.h"
void slots_save(void) BANKED
{
}
bool slots_load(void) BANKED
{
    return false;
}
