#include "project/art.h"

#include "base/files.h"
#include "formats/png.h"

enum { LARGEST_SCALE = 8 };

static const Field fields[] = {
    {"file", &schema_path, "A PNG file.", true},
    {"rect", LIST_OF(INTEGER_IN(0, IMAGE_LONGEST_SIDE), 4, 4), "The part to use: x, y, width, height.",
     false},
    {"scale", INTEGER_IN(1, LARGEST_SCALE), "How many times to enlarge it.", false},
    {0},
};

const Schema art_record_schema = {.kind = SCHEMA_RECORD, .fields = fields};
const Schema art_schema = {.kind = SCHEMA_EITHER, .item = &schema_path, .other = &art_record_schema};

static bool crop(Context *cx, const YamlNode *rect, Image *image)
{
    uint32_t sides[4];
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        sides[i] = (uint32_t)yaml_integer(yaml_item(rect, i), 0);
    }
    if (!sides[2] || !sides[3] || sides[0] + sides[2] > image->width || sides[1] + sides[3] > image->height) {
        diag_error(cx, rect->at,
                   "this is no part of the picture, which is %ux%u\nWrite [x, y, width, height].",
                   image->width, image->height);
        return false;
    }
    *image = image_crop(cx, image, sides[0], sides[1], sides[2], sides[3]);
    return true;
}

static bool enlarge(Context *cx, const YamlNode *node, Image *image)
{
    uint32_t scale = (uint32_t)yaml_integer(node, 1);
    if ((uint64_t)image->width * image->height * scale * scale > IMAGE_MOST_PIXELS) {
        diag_error(cx, node->at, "the picture would have more than %u pixels", IMAGE_MOST_PIXELS);
        return false;
    }
    Image large = image_new(cx, image->width * scale, image->height * scale);
    for (uint32_t y = 0; y < large.height; y++) {
        for (uint32_t x = 0; x < large.width; x++) {
            *image_at(&large, x, y) = *image_at(image, x / scale, y / scale);
        }
    }
    *image = large;
    return true;
}

bool art_load(Context *cx, const YamlNode *node, const char *fallback, Image *image)
{
    if (!node) {
        return fallback && png_load(cx, kit_path(cx, fallback), NOWHERE, image);
    }
    const YamlNode *file = node->kind == YAML_MAP ? yaml_get(node, "file") : node;
    const YamlNode *rect = yaml_get(node, "rect"), *scale = yaml_get(node, "scale");
    const char *path = yaml_path(cx, file);
    return path && png_load(cx, path, file->at, image) && (!rect || crop(cx, rect, image)) &&
           (!scale || enlarge(cx, scale, image));
}

void art_clear_background(Image *image)
{
    size_t count = (size_t)image->width * image->height;
    for (size_t i = 0; i < count; i++) {
        if (image->pixels[i].a < 128) {
            return;
        }
    }
    uint32_t background = image->pixels[0].bits;
    for (size_t i = 0; i < count; i++) {
        if (image->pixels[i].bits == background) {
            image->pixels[i].bits = 0;
        }
    }
}
