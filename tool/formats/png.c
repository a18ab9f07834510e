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

static bool decode(png_structp png, png_infop info, Decoder *decoder, Image *image)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_read_fn(png, decoder, read_bytes);
    png_read_info(png, info);
    uint32_t width = png_get_image_width(png, info);
    uint32_t height = png_get_image_height(png, info);
    if (MAX(width, height) > IMAGE_LONGEST_SIDE || (uint64_t)width * height > IMAGE_MOST_PIXELS) {
        png_error(png,
                  str_format(decoder->cx, "it is %ux%u, and the limits are %d pixels a side and %d in all",
                             width, height, IMAGE_LONGEST_SIDE, IMAGE_MOST_PIXELS));
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    *image = image_new(decoder->cx, width, height);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (uint32_t y = 0; y < height; y++) {
            png_read_row(png, (png_bytep)image_at(image, 0, y), NULL);
        }
    }
    return true;
}

bool png_load(Context *cx, const char *path, Location named_at, Image *image)
{
    Decoder decoder = {.cx = cx};
    if (!file_read(cx, path, named_at, PNG_FILE_LIMIT, &decoder.file)) {
        return false;
    }
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, fail, ignore);
    png_infop info = png_create_info_struct(png);
    bool decoded = decode(png, info, &decoder, image);
    png_destroy_read_struct(&png, &info, NULL);
    mem_release(cx, decoder.file.items);
    if (!decoded) {
        diag_error(cx, named_at.source ? named_at : location_of_file(cx, path),
                   "cannot read '%s' as a picture: %s\nExport it again as a PNG.", path, decoder.problem);
        return false;
    }
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        image->pixels[i].bits = image->pixels[i].a ? image->pixels[i].bits : 0;
    }
    return true;
}

bool png_save(Context *cx, const char *path, const Image *image)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = image->width,
                     .height = image->height,
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *file = mem_resize(cx, NULL, size);
    bool encoded = png_image_write_to_memory(&png, file, &size, 0, image->pixels, 0, NULL);
    if (!encoded) {
        diag_error(cx, location_of_file(cx, path), "cannot write the picture: %s", png.message);
    }
    bool saved = encoded && file_write(cx, path, file, size);
    mem_release(cx, file);
    return saved;
}
