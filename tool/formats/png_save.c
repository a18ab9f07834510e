/* Writing PNG files. A picture of few colours is indexed, which is several times quicker to compress. */
#include "base/files.h"
#include "formats/png.h"

#include <libpng16/png.h>
#include <string.h>
#include <zlib.h>

typedef struct {
    Context *cx;
    const Tiling *picture;
    Records colors;        /* none unless it is indexed */
    const uint8_t *pixels; /* tile after tile */
    uint8_t depth;         /* bits to a pixel, and so bytes to a tile's row */
    Bytes file;
} Encoder;

/* Leaves the encoder as it is if there are too many colours, or any is not opaque. */
static void index_colors(Encoder *encoder)
{
    size_t count = encoder->picture->tiles.uses.count * TILE_PIXELS;
    const Rgba *pixels = (const Rgba *)encoder->pixels;
    uint8_t *indices = NEW_ARRAY(encoder->cx, uint8_t, count);
    Records colors = {.size = sizeof(Rgba)};
    for (size_t i = 0; i < count; i++) {
        bool repeats = i && pixels[i].bits == pixels[i - 1].bits;
        indices[i] = repeats ? indices[i - 1] : (uint8_t)records_add(encoder->cx, &colors, &pixels[i]);
        if (pixels[i].a != 255 || colors.count > PNG_MAX_PALETTE_LENGTH) {
            return;
        }
    }
    encoder->colors = colors;
    encoder->depth = colors.count <= 4 ? 2 : colors.count <= 16 ? 4 : 8;
    uint8_t *packed = NEW_ARRAY(encoder->cx, uint8_t, count * encoder->depth / 8);
    for (size_t i = 0, bit = 0; i < count; i++, bit += encoder->depth) {
        packed[bit / 8] |= (uint8_t)(indices[i] << (8 - encoder->depth - bit % 8));
    }
    encoder->pixels = packed;
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    Encoder *encoder = png_get_io_ptr(png);
    bytes_append(encoder->cx, &encoder->file, bytes, size);
}

static void write_header(png_structp png, png_infop info, const Encoder *encoder)
{
    uint32_t count = encoder->colors.count;
    png_set_IHDR(png, info, encoder->picture->width, encoder->picture->height, MIN(encoder->depth, 8),
                 count ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_color palette[PNG_MAX_PALETTE_LENGTH];
    for (uint32_t i = 0; i < count; i++) {
        const Rgba *color = records_get(&encoder->colors, i);
        palette[i] = (png_color){color->r, color->g, color->b};
    }
    if (count) {
        png_set_PLTE(png, info, palette, (int)count);
    }
    png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_set_compression_level(png, Z_BEST_SPEED);
    png_set_check_for_invalid_index(png, 0);
    png_write_info(png, info);
}

static void write_rows(png_structp png, const Encoder *encoder)
{
    const TileGrid *grid = &encoder->picture->grid;
    size_t run = encoder->depth;
    uint8_t *row = NEW_ARRAY(encoder->cx, uint8_t, grid->width * run);
    for (uint32_t y = 0; y < encoder->picture->height; y++) {
        const uint32_t *numbers = &grid->numbers[y / TILE_SIDE * grid->width];
        for (uint32_t x = 0; x < grid->width; x++) {
            memcpy(row + x * run, encoder->pixels + (numbers[x] * TILE_SIDE + y % TILE_SIDE) * run, run);
        }
        png_write_row(png, row);
    }
}

/* Into memory, where libpng has no cause to fail. */
bool png_save_tiling(Context *cx, const char *path, const Tiling *picture)
{
    Encoder encoder = {.cx = context_scratch(cx),
                       .picture = picture,
                       .pixels = (const uint8_t *)color_tiles_items(&picture->tiles),
                       .depth = 8 * sizeof(Rgba)};
    index_colors(&encoder);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &encoder, write_bytes, NULL);
    write_header(png, info, &encoder);
    write_rows(png, &encoder);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    bool saved = products_write(cx, &(FileContents){path, encoder.file.items, encoder.file.count}, 1);
    context_free(encoder.cx);
    return saved;
}

bool png_save(Context *cx, const char *path, const Image *image)
{
    Context *scratch = context_scratch(cx);
    Tiling picture = tiling_of_image(scratch, image);
    bool saved = png_save_tiling(cx, path, &picture);
    context_free(scratch);
    return saved;
}
