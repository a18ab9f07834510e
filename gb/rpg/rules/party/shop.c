#include "gb/rpg/rules/party/shop.h"

#include "gb/lib/banked.h"
#include "gb/rpg/rules/party/bags.h"

uint8_t shop_size(uint8_t shop) BANKED
{
    Shop record;
    database_shop(shop, &record);
    return record.count;
}

uint8_t shop_item(uint8_t shop, uint8_t index) BANKED
{
    Shop record;
    uint8_t item;
    database_shop(shop, &record);
    database_read(&record.items, index, &item, 1);
    return item;
}

/* Dividing, where multiplying could overflow. */
static uint16_t affordable(uint16_t gold, uint16_t price)
{
    return price ? gold / price : UINT16_MAX;
}

uint8_t shop_most_to_buy(uint8_t item) BANKED
{
    Item record;
    database_item(item, &record);
    uint16_t most = affordable(party.gold, record.price);
    uint16_t room = bags_room(item);
    most = MIN(most, room);
    return (uint8_t)MIN(most, MOST_STACK);
}

ShopResult shop_buy(uint8_t item, uint8_t count) BANKED
{
    Item record;
    database_item(item, &record);
    if (count > affordable(party.gold, record.price)) {
        return SHOP_TOO_DEAR;
    }
    if (count > bags_room(item)) {
        return SHOP_NO_ROOM;
    }
    party_take_gold((uint16_t)(record.price * count));
    bags_give(item, count);
    return SHOP_DONE;
}

ShopResult shop_sell(uint8_t hero, uint8_t slot, uint8_t count) BANKED
{
    Item record;
    const Slot *from = &party.heroes[hero].bag[slot];
    if (!count || count > from->count) {
        return SHOP_NOT_WANTED;
    }
    database_item(from->item, &record);
    if (!record.sell) {
        return SHOP_NOT_WANTED;
    }
    if (count > affordable((uint16_t)(MOST_GOLD - party.gold), record.sell)) {
        return SHOP_NO_ROOM;
    }
    party_give_gold((uint16_t)(record.sell * count));
    bag_drop(hero, slot, count);
    return SHOP_DONE;
}
