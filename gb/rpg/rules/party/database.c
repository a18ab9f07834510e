#include "gb/rpg/rules/party/database.h"

#include "gb/lib/banked.h"

DatabaseRoot database_root;

void database_read(const Far *table, uint8_t index, void *record, uint8_t size) BANKED
{
    far_copy(record, table, (uint16_t)(index * size), size);
}

void database_item(uint8_t number, Item *item) BANKED
{
    far_copy(item, &database_root.items, (uint16_t)(number * sizeof(Item)), sizeof(Item));
}

void database_skill(uint8_t number, Skill *skill) BANKED
{
    far_copy(skill, &database_root.skills, (uint16_t)(number * sizeof(Skill)), sizeof(Skill));
}

void database_hero(uint8_t number, HeroRecord *hero) BANKED
{
    far_copy(hero, &database_root.heroes, (uint16_t)(number * sizeof(HeroRecord)), sizeof(HeroRecord));
}

void database_enemy(uint8_t number, Enemy *enemy) BANKED
{
    far_copy(enemy, &database_root.enemies, (uint16_t)(number * sizeof(Enemy)), sizeof(Enemy));
}

void database_encounter(uint8_t number, Encounter *encounter) BANKED
{
    far_copy(encounter, &database_root.encounters, (uint16_t)(number * sizeof(Encounter)), sizeof(Encounter));
}

void database_shop(uint8_t number, Shop *shop) BANKED
{
    far_copy(shop, &database_root.shops, (uint16_t)(number * sizeof(Shop)), sizeof(Shop));
}

uint16_t database_level_xp(uint8_t level) BANKED
{
    uint16_t xp;
    database_read(&database_root.levels, level - 1, &xp, sizeof xp);
    return xp;
}
