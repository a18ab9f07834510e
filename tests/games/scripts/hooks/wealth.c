#include "wealth.h"

#include "gb/rpg/hooks.h"

bool is_rich(void)
{
    return party.gold > 100;
}
