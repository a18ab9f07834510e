/* Which actors have puppets, and the puppets' tiles. */
#include "gb/lib/palette.h"
#include "gb/lib/torch.h"
#include "gb/rpg/rules/party/party.h"
#include "gb/rpg/world/internal.h"

/* An actor is near if its sprite is within this of the screen, which leaves time to notice it. */
enum { NEAR_MARGIN = 16, SPRITE_SIDE = 16, LOOKED_AT_A_FRAME = 22, FRAMES_A_TURN = 3 };
enum { LINES_OF_BRINGING = 36 /* with few puppets and actors */, LINES_OF_SENDING = 12 };

uint8_t cast_waiting, puppet_limit = PUPPETS;
bool hero_is_hidden;

static uint8_t until_turn, next_victim, next_looked_at;
static uint16_t hero_sheet;

static int16_t pixels_of(uint16_t cells)
{
    switch (map_header.cell) {
    case 8:
        return (int16_t)(cells << 3);
    case 16:
        return (int16_t)(cells << 4);
    case 24:
        return (int16_t)((cells + cells + cells) << 3);
    default:
        return (int16_t)(cells << 5);
    }
}

int16_t sprite_x_of(uint16_t cell_x)
{
    return (int16_t)(pixels_of(cell_x) + (map_header.cell >> 1) - SPRITE_SIDE / 2);
}

int16_t sprite_y_of(uint16_t cell_y)
{
    return map_header.cell < SPRITE_SIDE ? pixels_of(cell_y) - SPRITE_SIDE / 2 : sprite_x_of(cell_y);
}

void cast_clear(void)
{
    puppet_count = cast_waiting = stale_count = next_victim = next_looked_at = 0;
    hero_is_hidden = false;
}

static void load_hero_palettes(void)
{
    HeroSheet sheet;
    far_copy(&sheet, &world_root.hero_sheets, hero_sheet * sizeof sheet, sizeof sheet);
    palette_load(FIRST_SPRITE_PALETTE, &sheet.palettes, world_root.hero_palettes);
}

void cast_read_role(const Actor *actor, Role *role)
{
    if (actor == HERO) {
        far_copy(role, &world_root.hero_sheets, hero_sheet * sizeof(HeroSheet), sizeof *role);
    } else {
        far_copy(role, &map_record.cast, actor->role * sizeof *role, sizeof *role);
    }
}

void cast_dress(Actor *actor)
{
    Role role;
    if (actor->puppet == NO_PUPPET) {
        return;
    }
    if (actor == HERO) {
        uint16_t before = hero_sheet;
        hero_sheet = game_state.hero_sheet ? game_state.hero_sheet : party.count ? party.members[0] : 0;
        if (hero_sheet != before) {
            actor->flags &= (uint8_t)~ACTOR_FROZEN;
            actor->frame = 0;
            if (is_cgb && world_is_shown) {
                load_hero_palettes();
            }
        }
    }
    cast_read_role(actor, &role);
    Puppet *puppet = &puppets[actor->puppet];
    puppet->frames = role.frames[is_cgb];
    puppet->shape = (puppet->shape & PUPPET_STALE) | role.shape;
    cast_pose(actor);
}

void cast_dismiss(Actor *actor)
{
    if (actor->puppet == NO_PUPPET) {
        return;
    }
    Puppet *puppet = &puppets[actor->puppet];
    stale_count -= puppet->shape >> 7;
    puppet->shape = 0;
    puppet->actor = NO_ACTOR;
    puppet->attributes[0] = PUPPET_UNUSED;
    puppet->timer = 0;
    actor->puppet = NO_PUPPET;
    actor->to_go = 0;
    cast_waiting++;
}

void cast_limit(uint8_t count)
{
    for (puppet_limit = count; puppet_count > count;) {
        uint8_t index = puppets[--puppet_count].actor;
        if (index != NO_ACTOR) {
            cast_dismiss(&actors[index]);
        }
    }
}

static uint16_t cells_of(uint16_t pixels)
{
    pixels >>= 3;
    switch (map_header.cell) {
    case 8:
        return pixels;
    case 16:
        return pixels >> 1;
    case 24:
        return pixels / 3;
    default:
        return pixels >> 2;
    }
}

static void find_range(CellRange *range, int16_t view, uint8_t screen_size, uint16_t cells)
{
    range->last = cells_of((uint16_t)(view + screen_size + NEAR_MARGIN + SPRITE_SIDE / 2));
    while (map_header.wrap && range->last >= cells) {
        range->last -= cells;
    }
    range->count = (uint8_t)(cells_of(screen_size + 2 * NEAR_MARGIN + SPRITE_SIDE) + 1);
}

static void find_near_cells(void)
{
    if (dark_radius) {
        /* An actor shows only once its centre is lit. */
        uint8_t half = dark_radius - NEAR_MARGIN / 2;
        find_range(&near_cells[0], (int16_t)(map_x + torch_x - half), (uint8_t)(2 * half),
                   map_header.columns);
        find_range(&near_cells[1], (int16_t)(map_y + torch_y - half), (uint8_t)(2 * half), map_header.rows);
    } else {
        find_range(&near_cells[0], map_x, SCREEN_WIDTH, map_header.columns);
        find_range(&near_cells[1], map_y, SCREEN_HEIGHT, map_header.rows);
    }
}

/* A free puppet, or one whose actor is far off. Failing that, with `in_turn`, the next that was not drawn, or
 * just the next. 0 if there is none. */
static uint8_t choose_puppet(bool in_turn)
{
    uint8_t number = puppets_find_spare(next_victim);
    if (number == 0 || (!in_turn && spare_worth < WORTH_FAR)) {
        return 0;
    }
    next_victim = number;
    if (puppets[number].actor != NO_ACTOR) {
        cast_dismiss(&actors[puppets[number].actor]);
    }
    return number;
}

void cast_place(Actor *actor)
{
    Puppet *puppet = &puppets[actor->puppet];
    puppet->x = sprite_x_of(actor->x);
    puppet->y = sprite_y_of(actor->y);
    puppet->timer = actor->to_go = 0;
    puppet->speed = 0;
    puppet->along = (uint8_t)(actor->puppet * sizeof *puppet + offsetof(Puppet, x));
    actor->flags &= (uint8_t) ~(ACTOR_ABOVE | ACTOR_WAS_ABOVE);
    if (!is_cgb && map_header.has_above && map_cell(actor->x, actor->y) == CELL_ABOVE) {
        actor->flags |= ACTOR_ABOVE;
    }
}

bool cast_bring(Actor *actor, bool in_turn)
{
    if (actor->puppet != NO_PUPPET) {
        return true;
    }
    uint8_t number = puppet_count < puppet_limit ? puppet_count++ : choose_puppet(in_turn);
    if (number == 0 && actor != HERO) {
        return false;
    }
    cast_waiting--;
    Puppet *puppet = &puppets[number];
    puppet->shape = 0;
    puppet->attributes[0] = PUPPET_UNUSED;
    puppet->actor = actor->index;
    puppet->was_drawn = true;
    actor->puppet = number;
    cast_place(actor);
    cast_dress(actor);
    return true;
}

void cast_hide_behind(const Actor *actor)
{
    uint8_t priority = actor->flags & (ACTOR_ABOVE | ACTOR_WAS_ABOVE) ? ATTRIBUTE_PRIORITY : 0;
    uint8_t *attributes = puppets[actor->puppet].attributes;
    attributes[0] = (attributes[0] & (uint8_t)~ATTRIBUTE_PRIORITY) | priority;
    attributes[1] = (attributes[1] & (uint8_t)~ATTRIBUTE_PRIORITY) | priority;
}

void cast_show(void)
{
    find_near_cells();
    Actor *actor = actors;
    for (uint8_t left = cast_waiting ? actor_count : 0; left; left--, actor++) {
        if (actor->flags & ACTOR_PRESENT && actor->puppet == NO_PUPPET && actor_is_near(actor)) {
            cast_bring(actor, false);
        }
    }
    cast_dress(HERO);
    for (uint8_t number = 0; number < puppet_count; number++) {
        if (puppets[number].actor != NO_ACTOR) {
            puppet_make_stale(number);
            puppet_find_frame(number);
            vram_copy_far(puppet_transfer.to, &puppet_transfer.from, 0, SHEET_FRAME_TILES * TILE_BYTES);
            puppet_take_frame(number);
        }
    }
    cast_update(true);
    if (is_cgb) {
        load_hero_palettes();
        palette_load(FIRST_SPRITE_PALETTE + world_root.hero_palettes, &map_record.palettes,
                     map_record.palette_count);
    }
}

static void bring_near(void)
{
    if (next_looked_at == 0 || next_looked_at >= actor_count) {
        next_looked_at = 1;
        find_near_cells();
    }
    uint8_t count = (uint8_t)MIN(actor_count - next_looked_at, LOOKED_AT_A_FRAME);
    Actor *actor = actors_find_needy(&actors[next_looked_at], count);
    next_looked_at = actor ? actor->index + 1 : next_looked_at + count;
    /* With more near than there are puppets, they take turns, at a pace that drops no frame. */
    if (actor && !cast_bring(actor, until_turn == 0)) {
        next_looked_at--;
    } else if (actor) {
        until_turn = FRAMES_A_TURN;
    }
    if (until_turn) {
        until_turn--;
    }
}

void cast_update(bool is_busy)
{
    if (cast_waiting && !is_busy &&
        frame_has_time((uint8_t)(LINES_OF_BRINGING + puppet_count + (uint8_t)(actor_count >> 2)))) {
        bring_near();
    }
    if (stale_count) {
        puppets_send_stale(is_busy || !frame_has_time(LINES_OF_SENDING));
    }
    if (hero_is_hidden) {
        puppets[0].attributes[0] = PUPPET_UNUSED;
    }
}
