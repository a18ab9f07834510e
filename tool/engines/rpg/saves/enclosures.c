/* The cells that are walled in, so that an update which builds walls around a saved hero lets them out. */
#include "base/process.h"
#include "engines/rpg/saves/internal.h"
#include "engines/rpg/world/world.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* The console reads them in 64 KiB. On a map with more, the cells after them count as open. */
enum { MOST_EDGES = 16000 };

enum { WALL, UNREACHED, REACHED };

typedef VEC(Cell) Cells;

typedef struct {
    const RpgGame *game;
    Arrivals arrivals;
    Cells *turns; /* for each map */
} Survey;

/* A cell that any of its looks leaves free is no wall. */
static uint8_t *read_walls(Context *cx, const World *world, const WorldMap *map)
{
    size_t count = (size_t)map->columns * map->rows;
    uint8_t *cells = NEW_ARRAY(cx, uint8_t, count);
    for (size_t i = 0; i < count; i++) {
        cells[i] = CELL_IS_SOLID(map->flags[i]) ? WALL : UNREACHED;
    }
    VEC_EACH (place, &map->places) {
        VEC_EACH (number, &place->changes) {
            const uint8_t *flags = world->changes.items[*number].flags;
            for (size_t i = 0; i < place->cells.count; i++) {
                if (!CELL_IS_SOLID(flags[i])) {
                    cells[place->cells.items[i].y * map->columns + place->cells.items[i].x] = UNREACHED;
                }
            }
        }
    }
    return cells;
}

static void reach(Context *cx, const WorldMap *map, uint8_t *cells, TiledPoints *queue, TiledPoint cell)
{
    uint8_t *state = &cells[cell.y * map->columns + cell.x];
    if (*state == UNREACHED) {
        *state = REACHED;
        VEC_PUSH(cx, queue, cell);
    }
}

static void flood(Context *cx, const Survey *survey, size_t index, uint8_t *cells)
{
    const World *world = survey->game->world;
    const WorldMap *map = &world->maps.items[index];
    TiledPoints queue = {0};
    VEC_EACH (arrival, &survey->arrivals) {
        if (PLACE_MAP(*arrival) != index) {
            continue;
        }
        /* A hero who lands in a wall can step out of it, and a wide door may lead to any cell of its place.
         */
        const WorldPlace *place = world_place(world, *arrival);
        TiledPoint landing = world_landing(world, *arrival);
        VEC_PUSH(cx, &queue, landing);
        reach(cx, map, cells, &queue, landing);
        for (size_t i = 0; place && i < place->cells.count; i++) {
            reach(cx, map, cells, &queue, place->cells.items[i]);
        }
    }
    while (queue.count) {
        TiledPoint from = queue.items[--queue.count], to;
        for (uint8_t facing = 0; facing < FACE_COUNT; facing++) {
            if (world_neighbour(map, from, facing, &to)) {
                reach(cx, map, cells, &queue, to);
            }
        }
    }
}

static void survey_map(void *data, size_t index)
{
    const Survey *survey = data;
    const WorldMap *map = &survey->game->world->maps.items[index];
    Context *scratch = context_scratch(survey->game->cx);
    uint8_t *cells = read_walls(scratch, survey->game->world, map);
    flood(scratch, survey, index, cells);
    Cells *turns = &survey->turns[index];
    for (uint32_t i = 0; i < map->columns * map->rows && turns->count < MOST_EDGES; i++) {
        if (cells[i] == (turns->count % 2 ? REACHED : UNREACHED)) {
            VEC_PUSH(survey->game->cx, turns,
                     (Cell){(uint16_t)(i % map->columns), (uint16_t)(i / map->columns)});
        }
    }
    context_free(scratch);
}

Blob *saves_pack_enclosures(RpgGame *game)
{
    size_t count = game->world->maps.count;
    Survey survey = {game, saves_arrivals(game), NEW_ARRAY(game->cx, Cells, count)};
    parallel_for(count, survey_map, &survey);
    Blob *blob = pack_add(game->pack, "saves", "walled-in cells", NULL, count * sizeof(Enclosure));
    for (size_t i = 0; i < count; i++) {
        const Cells *turns = &survey.turns[i];
        size_t size = turns->count * sizeof(Cell);
        ((Enclosure *)pack_data(blob))[i].count = (uint16_t)turns->count;
        pack_link(blob, i * sizeof(Enclosure) + offsetof(Enclosure, turns),
                  pack_share(game->pack, "saves", "walled-in cells", turns->items, size), 0);
        game->saves->enclosed = XXH64(turns->items, size, game->saves->enclosed);
    }
    return blob;
}
