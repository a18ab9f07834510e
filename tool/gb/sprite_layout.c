/* Finding the frames in a walk sheet. */
#include "gb/sprite.h"
#include "project/art.h"
#include "project/map_source.h"

enum { FRAME_SIDE = 16 };
enum { IN_ROWS, IN_COLUMNS, IN_NO_DIRECTION, IN_ONE_ROW };

#define GB_STUDIO_CLEAR RGBA(0x65, 0xFF, 0x00, 0xFF)

typedef struct {
    Context *cx;
    const Image *image;
    uint32_t width, columns, rows; /* of a frame, and in frames */
    int32_t arrangement;
    int32_t position[FACINGS]; /* of each facing in the sheet's order, or -1 */
    uint32_t directions, steps;
} Layout;

static Image frame_at(const Layout *layout, uint32_t column, uint32_t row, bool mirrored)
{
    Image frame = image_new(layout->cx, FRAME_SIDE, FRAME_SIDE);
    for (uint32_t i = 0; i < layout->width * FRAME_SIDE; i++) {
        uint32_t x = i % layout->width, y = i / layout->width;
        *image_at(&frame, mirrored ? layout->width - 1 - x : x, y) =
            *image_at(layout->image, column * layout->width + x, row * FRAME_SIDE + y);
    }
    return frame;
}

/* A side that the sheet lacks is the other side in a mirror, and failing that its first direction. */
static Image step_at(const Layout *layout, uint32_t facing, uint32_t step)
{
    uint32_t other = facing == FACING_LEFT ? FACING_RIGHT : facing == FACING_RIGHT ? FACING_LEFT : facing;
    bool mirrored = layout->position[facing] < 0 && layout->position[other] >= 0;
    uint32_t at = (uint32_t)MAX(layout->position[mirrored ? other : facing], 0);
    if (layout->arrangement == IN_ONE_ROW) {
        return frame_at(layout, at * layout->steps + step, 0, mirrored);
    }
    return layout->arrangement == IN_ROWS ? frame_at(layout, step, at, mirrored)
                                          : frame_at(layout, at, step, mirrored);
}

static void add_frame(Context *cx, Sheet *sheet, Image frame)
{
    for (uint32_t tile = 0; tile < WALK_FRAME_TILES; tile++) {
        VEC_PUSH(cx, &sheet->tiles, color_tile_at(&frame, tile / 2 * TILE_SIDE, tile % 2 * TILE_SIDE));
    }
    sheet->frame_count++;
}

static uint32_t difference(const Layout *layout, uint32_t a, uint32_t b)
{
    uint32_t count = 0;
    for (uint32_t facing = 0; facing < FACINGS; facing++) {
        Image left = step_at(layout, facing, a), right = step_at(layout, facing, b);
        for (size_t i = 0; i < (size_t)FRAME_SIDE * FRAME_SIDE; i++) {
            count += left.pixels[i].bits != right.pixels[i].bits;
        }
    }
    return count;
}

static void add_walks(const Layout *layout, Sheet *sheet)
{
    static const uint8_t by_count[][WALK_STEPS] = {{0, 0, 0, 0}, {0, 1, 0, 1}, {0, 1, 0, 2}, {0, 1, 2, 3}};
    static const uint8_t from_middle[WALK_STEPS] = {1, 0, 1, 2};
    /* Of three frames, the standing one is whichever is between the other two: the first or the middle. */
    bool stands_in_middle = layout->steps == 3 && difference(layout, 1, 2) <= difference(layout, 0, 2);
    const uint8_t *cycle = stands_in_middle ? from_middle : by_count[layout->steps - 1];
    sheet->turns = true;
    for (uint32_t frame = 0; frame < FACINGS * WALK_STEPS; frame++) {
        add_frame(layout->cx, sheet, step_at(layout, frame / WALK_STEPS, cycle[frame % WALK_STEPS]));
    }
}

void sheet_clear_background(Image *image)
{
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        if (image->pixels[i].bits == GB_STUDIO_CLEAR.bits) {
            image->pixels[i].bits = 0;
        }
    }
    art_clear_background(image);
}

static void read_order(Layout *layout, const YamlNode *order)
{
    static const int32_t usual[FACINGS] = {0, 1, 2, 3}, gb_studio[FACINGS] = {0, -1, 2, 1};
    bool is_strip = layout->arrangement == IN_ONE_ROW;
    layout->directions = order ? (uint32_t)yaml_count(order) : (uint32_t)(FACINGS - is_strip);
    for (size_t facing = 0; facing < FACINGS; facing++) {
        layout->position[facing] = order ? -1 : (is_strip ? gb_studio : usual)[facing];
    }
    for (size_t i = 0; i < yaml_count(order); i++) {
        layout->position[yaml_choice(yaml_item(order, i), facing_words, 0)] = (int32_t)i;
    }
}

/* False if the picture does not hold what the layout says. */
static bool find_walks(Layout *layout, const YamlNode *settings)
{
    const YamlNode *frames = yaml_get(settings, "frames");
    read_order(layout, yaml_get(settings, "order"));
    uint32_t along = layout->arrangement == IN_COLUMNS ? layout->rows : layout->columns;
    uint32_t across = layout->arrangement == IN_COLUMNS ? layout->columns : layout->rows;
    if (layout->arrangement == IN_ONE_ROW) {
        along /= layout->directions;
        across = layout->directions;
    }
    layout->steps = (uint32_t)yaml_integer(frames, (int32_t)along);
    return layout->steps >= 1 && layout->steps <= MIN(along, WALK_STEPS) &&
           (frames ? across >= layout->directions : across == layout->directions);
}

void sheet_cut(Context *cx, Image *image, const YamlNode *settings, Sheet *sheet)
{
    static const char *const arrangements[] = {"rows", "columns", "none", NULL};
    static const char *const sizes[] = {"16x16", "8x16", NULL};
    sheet->narrow = yaml_choice(yaml_get(settings, "frame"), sizes, 0) == 1;
    sheet->columns = FRAME_SIDE / TILE_SIDE;
    sheet->rows = 1;
    Layout layout = {.cx = cx, .image = image, .width = sheet->narrow ? FRAME_SIDE / 2 : FRAME_SIDE};
    sheet->width = (uint8_t)layout.width;
    sheet->height = FRAME_SIDE;
    layout.columns = image->width / layout.width;
    layout.rows = image->height / FRAME_SIDE;
    bool is_walk =
        yaml_get(settings, "order") || (!sheet->narrow && (layout.columns == 3 || layout.columns == 6));
    int32_t usual = is_walk ? IN_ONE_ROW : IN_NO_DIRECTION;
    layout.arrangement =
        yaml_choice(yaml_get(settings, "directions"), arrangements, layout.rows == 1 ? usual : IN_ROWS);
    bool is_list = layout.arrangement == IN_NO_DIRECTION;
    if (image->width % layout.width || image->height % FRAME_SIDE ||
        (!is_list && !find_walks(&layout, settings))) {
        diag_error(
            cx, sheet->at,
            "'%s' is %ux%u pixels, which is no walk sheet\nOne has four rows of one to four %ux16 frames, or "
            "a single row. For another layout, give its 'frame', 'directions', 'order', 'frames' or 'rect'.",
            sheet->name, image->width, image->height, layout.width);
        return;
    }
    if (is_list && layout.columns * layout.rows > MOST_SPRITE_FRAMES) {
        diag_error(cx, sheet->at, "'%s' has %u frames, and the limit is %u", sheet->name,
                   layout.columns * layout.rows, MOST_SPRITE_FRAMES);
        return;
    }
    sheet_clear_background(image);
    for (uint32_t frame = 0; is_list && frame < layout.columns * layout.rows; frame++) {
        add_frame(cx, sheet, frame_at(&layout, frame % layout.columns, frame / layout.columns, false));
    }
    if (!is_list) {
        add_walks(&layout, sheet);
    }
}
