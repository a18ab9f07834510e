/* Makes the footage of the fmv starter, as the kit is built: a drive through a canyon, drawn as a height
 * field.
 *
 *     footage video    384×288 RGB, 24 frames a second
 *     footage sound    16-bit mono at 22,050 Hz
 *
 * The starter's chapters follow the times in `shots`. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 384, HEIGHT = 288, RATE = 24, SOUND_RATE = 22050, SECONDS = 20, GRAIN = 128 };

typedef struct {
    float r, g, b;
} Colour;

typedef enum { NOTHING, BOULDER, RAMP, BARRIER, FINISH } Feature;
typedef enum { SLALOM, APPROACH, JUMP, DETOUR, ARRIVAL, CRASH } Move;

/* Distances are in metres: z along the road from where the shot begins, and x across it. */
typedef struct {
    float start, origin;
    struct {
        Feature kind;
        float x, z;
    } things[2];
} Shot;

static const float speed = 24, impact = 0.5F;

static const Shot shots[] = {
    [SLALOM] = {0, 0, {{BOULDER, 1.2F, 84}, {BOULDER, -1.6F, 138}}},
    [APPROACH] = {6, 144, {{RAMP, 0, 84}}},
    [JUMP] = {9, 216, {{RAMP, 0, 12}}},
    [DETOUR] = {12, 520, {{BARRIER, 0, 50}}},
    [ARRIVAL] = {15, 760, {{FINISH, 0, 58}}},
    [CRASH] = {18, 66, {{BOULDER, 0, 16}}},
};

typedef struct {
    Move move;
    float t;       /* seconds into the shot */
    float x, y, z; /* of the eye */
    float pace;    /* 1 when cruising */
    float roll;
} Camera;

static float grain[GRAIN][GRAIN];

static float clamp(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static float ease(float value, float from, float to)
{
    float t = clamp((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

static Colour mix(Colour a, Colour b, float t)
{
    return (Colour){a.r + (b.r - a.r) * t, a.g + (b.g - a.g) * t, a.b + (b.b - a.b) * t};
}

static Colour shade(Colour colour, float light)
{
    return (Colour){colour.r * light, colour.g * light, colour.b * light};
}

static float chance(void)
{
    static uint32_t seed = 1;
    seed = seed * 1664525 + 1013904223;
    return (float)(seed >> 8) / (1 << 24);
}

static float noise(float x, float y)
{
    int column = (int)(x + 1024), row = (int)(y + 1024);
    float u = x + 1024 - (float)column, v = y + 1024 - (float)row;
    const float *near = grain[row & (GRAIN - 1)], *far = grain[(row + 1) & (GRAIN - 1)];
    int left = column & (GRAIN - 1), right = (column + 1) & (GRAIN - 1);
    return (near[left] * (1 - u) + near[right] * u) * (1 - v) + (far[left] * (1 - u) + far[right] * u) * v;
}

static Camera camera_at(float time)
{
    Move move = CRASH;
    while (shots[move].start > time) {
        move--;
    }
    float t = time - shots[move].start;
    Camera camera = {move, t, 0, 1.7F, speed * t, 1, 0};
    if (move == SLALOM) {
        camera.x = -2.6F * ease(t, 2.6F, 3.4F) + 5 * ease(t, 4.8F, 5.6F) - 2.4F * ease(t, 5.7F, 6);
        camera.roll =
            0.1F * (ease(t, 2.6F, 3) - ease(t, 3, 3.6F) - ease(t, 4.8F, 5.2F) + ease(t, 5.2F, 5.9F));
    } else if (move == JUMP) {
        float flight = clamp((t - 0.3F) / 2.4F);
        camera.y += 44 * flight * (1 - flight);
        camera.pace += 0.6F * ease(t, 0, 0.4F);
    } else if (move == DETOUR) {
        float braking = fminf(fmaxf(t - 1.3F, 0), 1);
        camera.z = speed * (fminf(t, 1.3F) + braking - braking * braking / 2);
        camera.pace = 1 - 0.8F * braking;
    } else if (move == CRASH) {
        float jolt = t > impact ? expf((impact - t) * 2) : 0;
        camera.z = speed * fminf(t, impact);
        camera.pace = t > impact ? 0 : 1;
        camera.roll = 0.25F * jolt * sinf(t * 23);
    }
    return camera;
}

/* Returns how high a thing stands at a place, and paints it there. */
static float feature_at(Feature kind, float x, float z, Colour *colour)
{
    static const Colour white = {245, 240, 230}, red = {215, 35, 40}, black = {25, 22, 30},
                        yellow = {255, 205, 40};
    float bulge = 5.3F - x * x - z * z;
    if (kind == BOULDER && bulge > 0) {
        *colour = shade((Colour){150, 118, 104}, 0.55F + 0.4F * noise(x * 2.5F, z * 6) - 0.13F * x);
        return 1.25F * sqrtf(bulge);
    }
    if (kind == RAMP && fabsf(x) < 3 && fabsf(z) < 5) {
        *colour = (int)(z * 0.5F + fabsf(x) * 0.7F + 8) % 2 ? yellow : black;
        return (z + 5) * 0.26F;
    }
    if (kind == BARRIER && fabsf(x) < 5 && fabsf(z) < 0.9F) {
        *colour = (int)(x + 8) % 2 ? red : white;
        return 1.4F;
    }
    if (kind == FINISH && fabsf(x) < 6 && fabsf(z) < (fabsf(x) > 5 ? 1 : 6)) {
        *colour = fabsf(x) > 5 ? red : ((int)(x + 8) + (int)(z * 0.5F + 8)) % 2 ? white : black;
        return fabsf(x) > 5 ? 7 : 0;
    }
    return 0;
}

static float ground_at(const Shot *shot, float x, float z, Colour *colour)
{
    float along = z + shot->origin, side = fabsf(x), rough = noise(x * 0.5F, along * 0.35F), height = 0;
    if (side < 4.6F) {
        *colour = shade((Colour){84, 78, 90}, 0.92F + 0.16F * rough);
        if (side > 4.25F || (side < 0.13F && (int)(along / 4) % 2)) {
            *colour = side > 4 ? (Colour){235, 228, 215} : (Colour){250, 200, 60};
        }
    } else {
        float foot = 8 + 9 * noise(x > 0 ? 40 : 3, along * 0.03F) + 2 * rough,
              wall = ease(side, foot, foot + 7);
        height = wall * (8 + 15 * noise(x * 0.03F, along * 0.025F) + 2 * rough);
        Colour rock = mix((Colour){150, 62, 48}, (Colour){232, 142, 84}, noise(height * 0.9F, 7));
        *colour = shade(mix((Colour){222, 168, 108}, rock, clamp(wall * 6)),
                        (x > 0 ? 0.82F : 0.82F - 0.3F * clamp(wall * 4)) + 0.3F * rough);
    }
    for (int i = 0; i < 2; i++) {
        height += feature_at(shot->things[i].kind, x - shot->things[i].x, z - shot->things[i].z, colour);
    }
    return height;
}

static float bend(float along)
{
    return 9 * sinf(along * 0.017F);
}

static const Colour haze = {255, 196, 140};
static const float focus = 270;

static Colour sky_at(float across, float up)
{
    Colour sky = mix(haze, (Colour){52, 96, 190}, ease(up, -0.08F, 0.5F));
    float cloud = 0.7F * noise(across * 5, up * 26) + 0.3F * noise(across * 16, up * 70);
    float sun = (across + 0.08F) * (across + 0.08F) + (up - 0.2F) * (up - 0.2F);
    sky = mix(sky, (Colour){255, 222, 205}, 0.6F * ease(cloud, 0.55F, 0.85F));
    return mix(sky, (Colour){255, 250, 225}, clamp(0.0022F / (sun + 1e-6F)));
}

static Colour fire_over(Colour colour, float x, float y, float t)
{
    float flame = noise(x * 9, y * 9 + t * 5) + 0.5F * noise(x * 24, y * 24 + t * 11);
    float heat = clamp(1.5F * sqrtf(t) + 0.45F * flame - 0.3F - 1.9F * sqrtf(x * x + y * y));
    Colour fire =
        mix((Colour){190, 30, 10}, (Colour){255, 235, 140}, clamp(heat * flame * (1.3F - 0.7F * t)));
    return shade(mix(colour, fire, clamp(heat * 4)), 1 - 0.8F * ease(t, 0.8F, 1.5F));
}

static void draw_column(const Camera *camera, int column, Colour *pixels)
{
    const Shot *shot = &shots[camera->move];
    float across = ((float)column - 0.5F * WIDTH) / focus, here = camera->z + shot->origin;
    float horizon = 0.5F * HEIGHT - 4 * (camera->y - 1.7F) + camera->roll * across * focus;
    float heading = bend(here + 1) - bend(here);
    int top = HEIGHT;
    for (float depth = 1.5F; depth < 260 && top > 0; depth += 0.03F + depth * 0.011F) {
        Colour colour;
        float x = camera->x + (across + heading) * depth - bend(here + depth) + bend(here);
        float height = ground_at(shot, x, camera->z + depth, &colour);
        int row = (int)(horizon + (camera->y - height) * focus / depth);
        for (colour = mix(colour, haze, clamp(depth / 280)); top > row && top > 0;) {
            pixels[--top] = colour;
        }
    }
    while (top-- > 0) {
        pixels[top] = sky_at(across + heading, (horizon - (float)top) / focus);
    }
    for (int row = 0; row < HEIGHT && camera->move == CRASH && camera->t > impact; row++) {
        pixels[row] =
            fire_over(pixels[row], across, ((float)row - 0.5F * HEIGHT) / focus, camera->t - impact);
    }
}

static void write_video(void)
{
    static uint8_t picture[HEIGHT][WIDTH][3];
    for (int frame = 0; frame < SECONDS * RATE; frame++) {
        Camera camera = camera_at((float)frame / RATE);
        for (int column = 0; column < WIDTH; column++) {
            Colour pixels[HEIGHT];
            draw_column(&camera, column, pixels);
            for (int row = 0; row < HEIGHT; row++) {
                picture[row][column][0] = (uint8_t)(255 * clamp(pixels[row].r / 255));
                picture[row][column][1] = (uint8_t)(255 * clamp(pixels[row].g / 255));
                picture[row][column][2] = (uint8_t)(255 * clamp(pixels[row].b / 255));
            }
        }
        fwrite(picture, sizeof picture, 1, stdout);
    }
}

/* An engine that follows the pace, the wind, tyres in the turns, and the crash. */
static void write_sound(void)
{
    float turn = 0, rumble = 0;
    for (int i = 0; i < SECONDS * SOUND_RATE; i++) {
        float time = (float)i / SOUND_RATE;
        Camera camera = camera_at(time);
        turn = fmodf(turn + (40 + 45 * camera.pace + 8 * noise(time, 0)) / SOUND_RATE, 1);
        rumble += (chance() - 0.5F - rumble) * 0.06F;
        float level = camera.pace > 0
                          ? 0.22F * (turn - 0.5F) + 0.08F * sinf(turn * 12.566F) + 0.5F * rumble * camera.pace
                          : 4 * rumble * expf((impact - camera.t) * 2.2F);
        level +=
            camera.pace > 0 ? 0.5F * fabsf(camera.roll) * sinf(camera.t * 7000 + 9 * noise(time * 60, 9)) : 0;
        int16_t sample = (int16_t)(32000 * (2 * clamp(level / 2 + 0.5F) - 1));
        fwrite(&sample, sizeof sample, 1, stdout);
    }
}

int main(int argc, char **argv)
{
    for (int i = 0; i < GRAIN * GRAIN; i++) {
        grain[i / GRAIN][i % GRAIN] = chance();
    }
    if (argc > 1 && strcmp(argv[1], "sound") == 0) {
        write_sound();
    } else {
        write_video();
    }
    return fflush(stdout) != 0;
}
