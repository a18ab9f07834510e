#include "formats/png.h"

#include "base/files.h"

#include <libpng16/png.h>
#include <string.h>

enum { PNG_FILE_LIMIT = 256 << 20 };

typedef struct {
    Context *cx;
    Bytes file;
    size_t offset;
    const char *problem;
    Image image;    /* the picture, or as many rows of it as are needed at a time */
    Tiling *tiling; /* if set, the picture is cut into this as it comes */
    bool size_only; /* `image` then gets no pixels */
} Decoder;

static void fail(png_structp png, png_const_charp message)
{
    Decoder *decoder = png_get_error_ptr(png);
    decoder->problem = str_format(decoder->cx, "%s", message);
    png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static void read_bytes(png_structp png, png_bytep to, size_t size)
{
    Decoder *decoder = png_get_io_ptr(png);
    if (size > decoder->file.count - decoder->offset) {
        png_error(png, "the file is cut short");
    }
    memcpy(to, decoder->file.items + decoder->offset, size);
    decoder->offset += size;
}

/* A clear pixel may hide any colour, which must not make tiles differ. */
static void zero_clear_pixels(png_structp png, png_row_infop row, png_bytep bytes)
{
    (void)png;
    for (Rgba *pixel = (Rgba *)bytes; pixel < (Rgba *)bytes + row->width; pixel++) {
        *pixel = pixel->a ? *pixel : RGBA(0, 0, 0, 0);
    }
}

static void read_picture(png_structp png, Decoder *decoder, uint32_t width, uint32_t height, int passes)
{
    decoder->image = image_new(decoder->cx, width, height);
    for (int pass = 0; pass < passes; pass++) {
        for (uint32_t y = 0; y < height; y++) {
            png_read_row(png, (png_bytep)image_at(&decoder->image, 0, y), NULL);
        }
    }
    if (decoder->tiling) {
        *decoder->tiling = tiling_of_image(decoder->cx, &decoder->image);
    }
}

/* A strip of tiles stays in the cache, where a whole picture would cost more to page in than to decode. */
static void read_strips(png_structp png, Decoder *decoder, uint32_t width, uint32_t height)
{
    Image *strip = &decoder->image;
    *strip = image_new(decoder->cx, width, TILE_SIDE);
    *decoder->tiling = tiling_new(decoder->cx, width, height);
    for (uint32_t row = 0; row < decoder->tiling->grid.height; row++) {
        strip->height = MIN(height - row * TILE_SIDE, (uint32_t)TILE_SIDE);
        for (uint32_t y = 0; y < strip->height; y++) {
            png_read_row(png, (png_bytep)image_at(strip, 0, y), NULL);
        }
        tiling_cut_row(decoder->cx, decoder->tiling, row, strip, 0);
    }
}

static bool decode(png_structp png, png_infop info, Decoder *decoder)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_read_fn(png, decoder, read_bytes);
    /* Text, profiles and the like are not even unpacked. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    /* Each chunk's CRC already covers the pixels. */
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
    png_read_info(png, info);
    uint32_t width = png_get_image_width(png, info);
    uint32_t height = png_get_image_height(png, info);
    if (MAX(width, height) > IMAGE_LONGEST_SIDE || (uint64_t)width * height > IMAGE_MOST_PIXELS) {
        png_error(png,
                  str_format(decoder->cx, "it is %ux%u, and the limits are %d pixels a side and %d in all",
                             width, height, IMAGE_LONGEST_SIDE, IMAGE_MOST_PIXELS));
    }
    if (decoder->size_only) {
        decoder->image = (Image){.width = width, .height = height};
        return true;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    if (png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA || png_get_valid(png, info, PNG_INFO_tRNS)) {
        png_set_read_user_transform_fn(png, zero_clear_pixels);
    }
    int passes = png_set_interlace_handling(png);
    if (decoder->tiling && passes == 1) {
        read_strips(png, decoder, width, height);
    } else {
        read_picture(png, decoder, width, height, passes);
    }
    return true;
}

static bool decode_file(Decoder *decoder, const char *path, Location named_at)
{
    Context *cx = decoder->cx;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoder, fail, ignore);
    png_infop info = png_create_info_struct(png);
    bool decoded = decode(png, info, decoder);
    png_destroy_read_struct(&png, &info, NULL);
    if (!decoded) {
        diag_error(cx, named_at.source ? named_at : location_of_file(cx, path),
                   "cannot read '%s' as a picture: %s\nExport it again as a PNG.", path, decoder->problem);
    }
    return decoded;
}

bool png_load(Context *cx, const char *path, Location named_at, Image *image)
{
    Decoder decoder = {.cx = cx};
    bool loaded =
        file_read(cx, path, named_at, PNG_FILE_LIMIT, &decoder.file) && decode_file(&decoder, path, named_at);
    mem_release(cx, decoder.file.items);
    *image = decoder.image;
    return loaded;
}

size_t png_area(const char *path)
{
    Decoder decoder = {.cx = context_new(), .size_only = true};
    if (file_read(decoder.cx, path, NOWHERE, PNG_FILE_LIMIT, &decoder.file)) {
        decode_file(&decoder, path, NOWHERE);
    }
    context_free(decoder.cx);
    return (size_t)decoder.image.width * decoder.image.height;
}

bool png_load_tiling(Context *cx, const char *path, Location named_at, Tiling *picture)
{
    Decoder decoder = {.cx = cx, .tiling = picture};
    if (!file_read(cx, path, named_at, PNG_FILE_LIMIT, &decoder.file)) {
        return false;
    }
    MemoKey key = MEMO_KEY("png", {decoder.file.items, decoder.file.count});
    bool loaded = tiling_recall(cx, key, picture);
    if (!loaded && decode_file(&decoder, path, named_at)) {
        tiling_keep(key, picture);
        loaded = true;
    }
    mem_release(cx, decoder.file.items);
    mem_release(cx, decoder.image.pixels);
    return loaded;
}
