#include "engines/rpg/battle/scenes.h"

#include "gfx/palettes.h"
#include "gfx/shades.h"

#include <string.h>

/* In pixels. The enemies keep to the right of ROOMY_LEFT if they can; if not, the heroes draw back. */
enum {
    SCENE_WIDTH = SCENE_COLUMNS * TILE_SIDE,
    MOST_PICTURES_WIDTH = 128,
    ROOMY_LEFT = 56,
    SPRITE_ROOM = 24
};
enum {
    MOST_TILES = SCENE_CELLS + SIDE_SIZE * (PICTURE_MOST_SIDE / TILE_SIDE) * (PICTURE_MOST_SIDE / TILE_SIDE)
};

static const uint8_t roomy_x[SIDE_SIZE] = {32, 12, 32}, cramped_x[SIDE_SIZE] = {15, 1, 15};

static uint32_t in_tiles(uint32_t pixels)
{
    return (pixels + TILE_SIDE - 1) / TILE_SIDE;
}

/* Side by side, in whole tiles. Where the pictures leave a sprite no room, it stands in front of them. */
static void line_up(Scene *scene, uint32_t pictures, uint32_t sprites)
{
    uint32_t sprite_room = pictures + sprites * SPRITE_ROOM <= MOST_PICTURES_WIDTH ? SPRITE_ROOM : 0;
    uint32_t width = pictures + sprites * sprite_room;
    uint32_t spare = SCENE_WIDTH - ROOMY_LEFT - MIN(width, (uint32_t)(SCENE_WIDTH - ROOMY_LEFT));
    uint32_t gap = spare >= scene->enemy_count * TILE_SIDE ? TILE_SIDE : 0;
    spare -= gap * (uint32_t)(scene->enemy_count - 1);
    uint32_t x =
        SCENE_WIDTH - width - gap * (uint32_t)(scene->enemy_count - 1) - in_tiles(spare / 2) * TILE_SIDE;
    if (x < ROOMY_LEFT) {
        memcpy(scene->art.hero_x, cramped_x, SIDE_SIZE);
    }
    for (size_t i = 0; i < scene->enemy_count; i++) {
        EnemyArt *art = &scene->art.enemies[i];
        art->x = (uint8_t)(art->columns ? x : MIN(x + 4, (uint32_t)(SCENE_WIDTH - SPRITE_ROOM)));
        x += gap + (art->columns ? (uint32_t)art->columns * TILE_SIDE : sprite_room);
    }
}

bool scenes_arrange(Context *cx, Scene *scene)
{
    uint32_t drawn = 0, pictures = 0, sprites = 0;
    bool whole = scene->backdrop->image.width != 0;
    memcpy(scene->art.hero_x, roomy_x, SIDE_SIZE);
    for (size_t i = 0; i < scene->enemy_count; i++) {
        const Figure *figure = scene->enemies[i];
        EnemyArt *art = &scene->art.enemies[i];
        whole &= figure->image.width != 0;
        if (figure->sheet) {
            sprites++;
            art->x = (uint8_t)(SCENE_WIDTH - FRAME_SIDE - roomy_x[i]);
            art->y = ROW_Y(i, scene->enemy_count);
        } else {
            art->columns = (uint8_t)in_tiles(figure->image.width);
            art->rows = (uint8_t)in_tiles(figure->image.height);
            art->y = (uint8_t)(PICTURE_FOOT_Y - art->rows * TILE_SIDE);
            drawn += figure->image.width;
            pictures += (uint32_t)art->columns * TILE_SIDE;
        }
    }
    if (drawn > MOST_PICTURES_WIDTH) {
        diag_error(cx, yaml_get(scene->encounter->settings, "enemies")->at,
                   "the enemies' pictures in '%s' are %u pixels wide together, and the limit is %d\n"
                   "Use fewer or narrower ones, or give an enemy a battle sheet.",
                   scene->encounter->key, drawn, MOST_PICTURES_WIDTH);
        return false;
    }
    if (pictures) {
        line_up(scene, pictures, sprites);
    }
    return whole;
}

/* The backdrop's cells, and then those of each picture, with what lies behind it left clear. */
typedef struct {
    ColorTile tiles[MOST_TILES];
    uint8_t cell[MOST_TILES];
    size_t starts[SIDE_SIZE + 1]; /* of each enemy's, and their end */
} Cells;

static void cut_cells(Context *cx, const Scene *scene, Cells *cells)
{
    size_t count = 0;
    for (uint32_t cell = 0; cell < SCENE_CELLS; cell++, count++) {
        cells->tiles[count] = color_tile_at(&scene->backdrop->image, cell % SCENE_COLUMNS * TILE_SIDE,
                                            cell / SCENE_COLUMNS * TILE_SIDE);
        cells->cell[count] = (uint8_t)cell;
    }
    for (size_t i = 0; i < SIDE_SIZE; i++) {
        const EnemyArt *art = &scene->art.enemies[i];
        cells->starts[i] = count;
        if (!art->columns) {
            continue;
        }
        const Image *picture = &scene->enemies[i]->image;
        Image padded = image_new(cx, (uint32_t)art->columns * TILE_SIDE, (uint32_t)art->rows * TILE_SIDE);
        image_copy(&padded, (padded.width - picture->width) / 2, padded.height - picture->height, picture, 0,
                   0, picture->width, picture->height);
        for (uint32_t at = 0; at < (uint32_t)art->columns * art->rows; at++, count++) {
            uint32_t column = at % art->columns, row = at / art->columns;
            cells->tiles[count] = color_tile_at(&padded, column * TILE_SIDE, row * TILE_SIDE);
            cells->cell[count] =
                (uint8_t)((art->y / TILE_SIDE + row) * SCENE_COLUMNS + art->x / TILE_SIDE + column);
        }
    }
    cells->starts[SIDE_SIZE] = count;
}

static bool is_drawn(Rgba pixel)
{
    return pixel.a >= 128;
}

/* A picture takes its shades by itself, so that it keeps all four whatever the backdrop's colours are. */
static void shade_picture(Context *cx, const Cells *cells, size_t enemy, Tile *tiles)
{
    size_t first = cells->starts[enemy], count = cells->starts[enemy + 1] - first;
    ColorTile *solid = mem_copy(cx, cells->tiles + first, count * sizeof(ColorTile));
    Rgba *pixels = (Rgba *)solid;
    Rgba filler = RGBA_WHITE;
    for (size_t i = 0; i < count * TILE_PIXELS; i++) {
        filler = is_drawn(pixels[i]) ? pixels[i] : filler;
    }
    for (size_t i = 0; i < count * TILE_PIXELS; i++) {
        pixels[i] = is_drawn(pixels[i]) ? pixels[i] : filler;
        pixels[i].a = 255;
    }
    const Tile *shaded = shades_for_background(cx, solid, NULL, count);
    for (size_t i = 0; i < count; i++) {
        uint8_t front[TILE_PIXELS], behind[TILE_PIXELS];
        tile_decode(&shaded[i], front);
        tile_decode(&tiles[cells->cell[first + i]], behind);
        for (size_t pixel = 0; pixel < TILE_PIXELS; pixel++) {
            front[pixel] = is_drawn(cells->tiles[first + i].pixels[pixel]) ? front[pixel] : behind[pixel];
        }
        tiles[first + i] = tile_encode(front);
    }
}

static Tile *shade(Context *cx, const Cells *cells)
{
    Tile *tiles = NEW_ARRAY(cx, Tile, MOST_TILES);
    memcpy(tiles, shades_for_background(cx, cells->tiles, NULL, SCENE_CELLS), SCENE_CELLS * sizeof(Tile));
    for (size_t enemy = 0; enemy < SIDE_SIZE; enemy++) {
        if (cells->starts[enemy + 1] > cells->starts[enemy]) {
            shade_picture(cx, cells, enemy, tiles);
        }
    }
    return tiles;
}

/* The enemies are what the player looks at, so their cells count for more. */
static Colored color(Context *cx, const Cells *cells)
{
    size_t count = cells->starts[SIDE_SIZE];
    ColorTile *tiles = mem_copy(cx, cells->tiles, count * sizeof(ColorTile));
    uint32_t *uses = NEW_ARRAY(cx, uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        uses[i] = i < SCENE_CELLS ? 1 : 4;
        for (size_t pixel = 0; pixel < TILE_PIXELS; pixel++) {
            Rgba *at = &tiles[i].pixels[pixel];
            *at = is_drawn(*at) ? *at : tiles[cells->cell[i]].pixels[pixel];
            at->a = 255;
        }
    }
    return palettes_fit(
        cx, &(PaletteJob){.tiles = tiles, .count = count, .uses = uses, .budget = SCENE_PALETTES});
}

/* `attributes` is NULL for the DMG. */
static void share_pieces(const RpgGame *game, Scene *scene, const Cells *cells, const Tile *tiles,
                         const uint8_t *attributes)
{
    size_t form = attributes ? FORM_CGB : FORM_DMG;
    for (size_t piece = 0, first = 0; piece <= SIDE_SIZE; first = cells->starts[piece++]) {
        size_t count = cells->starts[piece] - first;
        Bytes bytes = {0};
        if (count == 0) {
            continue;
        }
        bytes_append(game->cx, &bytes, tiles + first, count * sizeof(Tile));
        if (attributes) {
            bytes_append(game->cx, &bytes, attributes + first, count);
        }
        Blob **blob = piece ? &scene->pieces[piece - 1][form] : &scene->backdrops[form];
        *blob = pack_share(game->pack, "battles", scene->encounter->key, bytes.items, bytes.count);
        mem_release(game->cx, bytes.items);
    }
}

void scenes_paint(const RpgGame *game, Scene *scene)
{
    Context *cx = context_scratch(game->cx);
    Cells *cells = NEW(cx, Cells);
    cut_cells(cx, scene, cells);
    if (pack_hardware(game->pack) != HARDWARE_CGB) {
        share_pieces(game, scene, cells, shade(cx, cells), NULL);
    }
    if (pack_hardware(game->pack) != HARDWARE_DMG) {
        Colored colored = color(cx, cells);
        share_pieces(game, scene, cells, colored.tiles, colored.palette_of);
        scene->palettes = pack_share(game->pack, "battles", scene->encounter->key, colored.palettes,
                                     SCENE_PALETTES * sizeof(Palette));
        if (!colored.exact) {
            scene->colors = colored.colors;
            scene->changed = colored.changed;
            scene->psnr = colored.psnr;
            scene->worst_x = cells->cell[colored.worst_tile] % SCENE_COLUMNS * (uint32_t)TILE_SIDE;
            scene->worst_y = cells->cell[colored.worst_tile] / SCENE_COLUMNS * (uint32_t)TILE_SIDE;
        }
    }
    context_free(cx);
}
