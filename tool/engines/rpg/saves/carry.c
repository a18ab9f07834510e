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
}

void saves_carry(const RpgGame *from, const RpgGame *to, GameState *state, Party *heroes, uint8_t dice[4])
{
    uint8_t *battery = NEW_ARRAY(to->cx, uint8_t, LARGEST_BATTERY);
    Record record = {0};
    battery_use(battery, LARGEST_BATTERY);
    game_state = *state;
    party = *heroes;
    memcpy(random_state, dice, sizeof random_state);

    /* The title and the battery may have changed too. */
    SavesTables next;
    use_build(to);
    far_copy(&next, &saves_root, 0, sizeof next);
    use_build(from);
    record_open(&record, 0);
    memcpy(record.file.shelf.game, next.shelf.game, sizeof next.shelf.game);
    record_write(&record);

    use_build(to);
    record.tables = next;
    next.shelf.kib = LARGEST_BATTERY >> 10;
    save_init(&record.file, &next.shelf);
    save_open(&record.file, 0);
    record_read(&record);

    *state = game_state;
    *heroes = party;
    memcpy(dice, random_state, sizeof random_state);
    battery_use(NULL, 0);
    mem_release(to->cx, battery);
}
