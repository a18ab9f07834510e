/* Buying and selling. A deal is made whole or not at all. */
#pragma once

#include "gb/rpg/rules/party/party.h"

typedef enum {
    SHOP_DONE,
    SHOP_TOO_DEAR,
    SHOP_NO_ROOM,    /* in the bags, or for the gold */
    SHOP_NOT_WANTED, /* a quest item, one that is worth nothing, or more than the slot holds */
} ShopResult;

uint8_t shop_size(uint8_t shop) BANKED;
uint8_t shop_item(uint8_t shop, uint8_t index) BANKED;

/* The largest quantity that gold and room allow, up to MOST_STACK. */
uint8_t shop_most_to_buy(uint8_t item) BANKED;
ShopResult shop_buy(uint8_t item, uint8_t count) BANKED;
ShopResult shop_sell(uint8_t hero, uint8_t slot, uint8_t count) BANKED;
