/* Which list of a menu has the keys, as playtests see it in `ui_status.page`. */
#pragma once

enum {
    PAGE_MAIN,
    PAGE_BAG, /* Left and Right go through the members' bags, and then the pouch */
    PAGE_SKILLS,
    PAGE_STATUS,
    PAGE_ACTIONS, /* on an item */
    PAGE_MEMBERS,
    PAGE_QUANTITY, /* `at` is the quantity less one, which Up raises */
    PAGE_MESSAGE,
    PAGE_COUNTER, /* of a shop */
    PAGE_WARES,
    PAGE_LETTERS, /* `at` counts along the rows, and the last row is the commands' */
    PAGE_MAKE_ROOM,
    PAGE_DROP_WHICH,
    PAGE_FORGET,
    PAGE_WHO_STAYS,
    PAGE_SLOTS,
    PAGE_CONFIRM, /* no, and then yes */
};

enum { MAIN_ITEMS, MAIN_SKILLS, MAIN_STATUS, MAIN_SAVE, MAIN_LEADER, MAIN_ENTRIES };
/* An item offers those that apply, in this order. */
enum { ACTION_EQUIP, ACTION_UNEQUIP, ACTION_USE, ACTION_HAND_OVER, ACTION_DROP, ACTION_COUNT };
enum { COUNTER_BUY, COUNTER_SELL, COUNTER_LEAVE, COUNTER_ENTRIES };
enum { LETTERS_ERASE, LETTERS_MORE, LETTERS_DONE, LETTERS_COMMANDS };
