/* The camera, which follows the hero unless a script has it. */
#include "gb/lib/frame.h"
#include "gb/lib/torch.h"
#include "gb/rpg/world/internal.h"

enum { FOLLOWING, LOCKED, PANNING, RETURNING };
/* From the top left of the screen to that of a sprite in its middle. */
enum { MIDDLE_X = SCREEN_WIDTH / 2 - 8, MIDDLE_Y = SCREEN_HEIGHT / 2 - 8 };
enum {
    PAN_SPEED = 2,
    JOLT = 2,
    JOLTS = 12,
    VIEW_MARGIN = 16,
    SHORTEST_PERIOD = SCREEN_WIDTH + 2 * VIEW_MARGIN
};

static uint8_t mode, jolt;
/* How far the picture has slid up, so that the window hides neither the hero nor the cell below. What that
 * brings in at the bottom is under the window, so the map need not know. */
static uint8_t lift;
static int16_t camera_x, camera_y, goal_x, goal_y;

/* Sprites repeat with a map that wraps; on a very small one, only once the screen is full. */
static int16_t period_of(uint16_t tiles)
{
    int16_t period = 0;
    while (map_header.wrap && period < SHORTEST_PERIOD) {
        period += (int16_t)(tiles * 8);
    }
    return period;
}

static void aim_at_hero(void)
{
    goal_x = puppets[0].x - MIDDLE_X;
    goal_y = puppets[0].y - MIDDLE_Y;
}

/* The library keeps a wrapped view within the map, which the sprites' view need not be. */
static void view_sprites(void)
{
    if (!map_header.wrap) {
        camera_x = map_x;
        camera_y = map_y;
    }
    puppet_view.x = VIEW_MARGIN - camera_x;
    puppet_view.y = (int16_t)(VIEW_MARGIN - camera_y - jolt - lift);
}

void camera_reset(void)
{
    mode = FOLLOWING;
    aim_at_hero();
    camera_x = goal_x;
    camera_y = goal_y;
    puppet_view.period_x = period_of(map_header.width);
    puppet_view.period_y = period_of(map_header.height);
}

/* The torch must know where the view will stop before the view moves. */
static void aim_torch(void)
{
    dark_follow(map_header.wrap ? camera_x : map_stop_x(camera_x),
                (int16_t)((map_header.wrap ? camera_y : map_stop_y(camera_y)) + jolt + lift));
    map_port.top = (uint8_t)(torch_y + lift - (map_port.size >> 1));
}

static void scroll(void)
{
    if (dark_radius) {
        aim_torch();
        /* The window is on the move. */
        map_is_hurried = screen.split != NO_SPLIT && torch_is_stale();
    }
    map_scroll(camera_x, camera_y);
}

void camera_show(void)
{
    lift = 0;
    map_is_hurried = false;
    if (dark_radius) {
        aim_torch();
    }
    map_show(camera_x, camera_y);
    view_sprites();
}

/* One frame's way from `at` to `goal`, which on a map that wraps may be across its edge. */
static int16_t approach(int16_t at, int16_t goal, uint16_t tiles)
{
    if (at == goal) {
        return at;
    }
    int16_t size = (int16_t)(tiles * 8);
    while (map_header.wrap && goal - at > size >> 1) {
        at += size;
    }
    while (map_header.wrap && at - goal > size >> 1) {
        at -= size;
    }
    /* An even position keeps the view passing through whole tiles. */
    int8_t speed = at & 1 ? 1 : PAN_SPEED;
    return (int16_t)(goal > at ? MIN(goal, at + speed) : MAX(goal, at - speed));
}

static void pan(void)
{
    int16_t before_x = map_x, before_y = map_y;
    camera_x = approach(camera_x, goal_x, map_header.width);
    camera_y = approach(camera_y, goal_y, map_header.height);
    scroll();
    if (map_x == before_x && map_y == before_y) {
        mode = mode == PANNING ? LOCKED : FOLLOWING;
    }
}

static void lift_over_window(void)
{
    uint8_t wanted = 0;
    if (screen.split < SCREEN_HEIGHT && mode == FOLLOWING) {
        int16_t hidden = (int16_t)(puppets[0].y - camera_y + 2 * VIEW_MARGIN - screen.split);
        wanted = hidden < 0 ? 0 : (uint8_t)MIN(hidden, SCREEN_HEIGHT - screen.split);
    }
    screen.scy += (uint8_t)(wanted - lift);
    lift = wanted;
}

void camera_update(void)
{
    if (screen.split != NO_SPLIT || lift) {
        lift_over_window();
    }
    if (mode == FOLLOWING) {
        camera_x = puppets[0].x - MIDDLE_X;
        camera_y = puppets[0].y - MIDDLE_Y;
    } else if (mode == RETURNING) {
        aim_at_hero();
    }
    if (mode < PANNING) {
        scroll();
    } else {
        pan();
    }
    view_sprites();
}

bool camera_is_moving(void)
{
    return mode >= PANNING;
}

static int8_t speed_towards(int16_t at, int16_t goal)
{
    return at == goal ? 0 : at < goal ? PAN_SPEED : -PAN_SPEED;
}

bool camera_nears_edge(void)
{
    if (mode >= PANNING) {
        return map_would_draw(speed_towards(camera_x, goal_x), speed_towards(camera_y, goal_y));
    }
    if (puppets[0].timer == 0 && HERO->to_go == 0 && !(HERO->flags & ACTOR_SCRIPTED)) {
        return false;
    }
    int8_t speed = puppets[0].speed;
    return HERO->facing == FACE_LEFT || HERO->facing == FACE_RIGHT ? map_would_draw(speed, 0)
                                                                   : map_would_draw(0, speed);
}

void world_camera_to(PlaceId place) BANKED
{
    if (PLACE_MAP(place) == game_state.hero.map) {
        PlaceRecord record;
        read_place(place, &record);
        goal_x = sprite_x_of(record.foot.x) - MIDDLE_X;
        goal_y = sprite_y_of(record.foot.y) - MIDDLE_Y;
        mode = PANNING;
    }
}

void world_camera_follow(void) BANKED
{
    mode = mode == FOLLOWING ? FOLLOWING : RETURNING;
}

void world_camera_lock(void) BANKED
{
    mode = LOCKED;
}

void world_shake(void) BANKED
{
    for (uint8_t left = world_is_shown ? JOLTS : 0; left; left--) {
        map_jolt(jolt ? -JOLT : JOLT);
        jolt ^= JOLT;
        world_frame();
        world_frame();
    }
}
