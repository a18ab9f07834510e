#include "engines/rpg/saves/internal.h"
#include "engines/rpg/saves/saves.h"
#include "gb/battery.h"
#include "gb/header.h"
#include "gb/lib/random.h"
#include "gb/rpg/rules/saves/record.h"

#include <string.h>

static void use_build(const RpgGame *game)
{
    far_use_rom(game->cartridge->rom.items, game->cartridge->rom.count);
    saves_root = pack_far(game->saves->root);
    record_begin();
}

void saves_carry(const RpgGame *from, const RpgGame *to, GameState *state, Party *heroes, uint8_t dice[4])
{
    uint8_t *battery = NEW_ARRAY(to->cx, uint8_t, LARGEST_BATTERY);
    battery_use(battery, LARGEST_BATTERY);
    game_state = *state;
    party = *heroes;
    memcpy(random_state, dice, sizeof random_state);

    /* The title and the battery may have changed too. */
    use_build(from);
    RECORD.head = (SavesHead){0};
    memcpy(RECORD.file.shelf.game, to->saves->root_record.shelf.game, sizeof RECORD.file.shelf.game);
    record_open(0);
    record_write();

    use_build(to);
    RECORD.file.shelf.kib = LARGEST_BATTERY >> 10;
    record_open(0);
    record_read();

    *state = game_state;
    *heroes = party;
    memcpy(dice, random_state, sizeof random_state);
    battery_use(NULL, 0);
    mem_release(to->cx, battery);
}
