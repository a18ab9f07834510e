#include "gb/rpg/hooks.h"
#include "zażółć gęślą.h"

void greet(void)
{
    FLAG_SET(FLAG_unknown);
}
