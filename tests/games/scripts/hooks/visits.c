#include "gb/rpg/hooks.h"

#include "wealth.h"

void count_visit(void);

void count_visit(void)
{
    VARIABLE(VARIABLE_visits)++;
    party_give_gold(50);
    if (is_rich() && bags_count(ITEM_charm) == 0) {
        FLAG_SET(FLAG_blessed);
    }
}
