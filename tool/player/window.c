#include "player/window.h"

#include <SDL2/SDL.h>

enum { MOST_LATE_FRAMES = 4, STICK_DEAD_ZONE = 16000, PAIR_SIZE = 2 * sizeof(int16_t) };
/* Seconds of sound to keep queued. */
#define SOUND_AHEAD 0.05

struct Window {
    WindowSetup setup;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    uint32_t texture_width, texture_height;
    SDL_AudioDeviceID audio;
    double due; /* when the next frame is, in seconds */
};

/* By position, so that they stay side by side on any keyboard layout. */
static const struct {
    SDL_Scancode key;
    Buttons button;
    uint32_t action;
} keys[] = {
    {SDL_SCANCODE_UP, BUTTON_UP, 0},
    {SDL_SCANCODE_DOWN, BUTTON_DOWN, 0},
    {SDL_SCANCODE_LEFT, BUTTON_LEFT, 0},
    {SDL_SCANCODE_RIGHT, BUTTON_RIGHT, 0},
    {SDL_SCANCODE_X, BUTTON_A, 0},
    {SDL_SCANCODE_SPACE, BUTTON_A, 0},
    {SDL_SCANCODE_Z, BUTTON_B, 0},
    {SDL_SCANCODE_RETURN, BUTTON_START, 0},
    {SDL_SCANCODE_BACKSPACE, BUTTON_SELECT, 0},
    {SDL_SCANCODE_RSHIFT, BUTTON_SELECT, 0},
    {SDL_SCANCODE_S, BUTTON_X, 0},
    {SDL_SCANCODE_A, BUTTON_Y, 0},
    {SDL_SCANCODE_Q, BUTTON_L, 0},
    {SDL_SCANCODE_W, BUTTON_R, 0},
    {SDL_SCANCODE_TAB, 0, ACTION_FAST},
    {SDL_SCANCODE_P, 0, ACTION_PAUSE},
    {SDL_SCANCODE_F1, 0, ACTION_DESCRIBE},
    {SDL_SCANCODE_F5, 0, ACTION_RESET},
    {SDL_SCANCODE_F12, 0, ACTION_SCREENSHOT},
    {SDL_SCANCODE_ESCAPE, 0, ACTION_QUIT},
};

/* In the order of Buttons, where Nintendo puts them: A is on the right, and B at the bottom. */
static const SDL_GameControllerButton pad_buttons[] = {
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_BACK,
    SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_DPAD_UP,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
};
_Static_assert(COUNT_OF(pad_buttons) == BUTTON_COUNT, "a pad's button for each of the console's");

static double seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void close_window(void *data)
{
    Window *window = data;
    SDL_DestroyRenderer(window->renderer);
    SDL_DestroyWindow(window->window);
    SDL_Quit();
}

/* With no display SDL falls back on a driver that shows nothing. That counts only if it was asked for. */
static bool start_video(void)
{
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    bool named = SDL_getenv("DISPLAY") || SDL_getenv("WAYLAND_DISPLAY") || SDL_getenv("SDL_VIDEODRIVER");
    if (!named || SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") || !(str_equal(driver, "offscreen") || str_equal(driver, "dummy"));
}

static void start_sound(Context *cx, Window *window)
{
    SDL_AudioSpec wanted = {
        .freq = (int)window->setup.sample_rate, .format = AUDIO_S16SYS, .channels = 2, .samples = 512};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        window->audio = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (window->audio) {
        SDL_PauseAudioDevice(window->audio, 0);
    } else {
        diag_warning(cx, NOWHERE, "playing without sound: %s", SDL_GetError());
    }
}

static Window *open_window(Context *cx, const WindowSetup *setup)
{
    Window *window = mem_own(cx, NEW(cx, Window), close_window);
    window->setup = *setup;
    if (!start_video()) {
        return NULL;
    }
    int width = (int)setup->width;
    int height = (int)setup->height;
    SDL_Rect room = {0};
    SDL_GetDisplayUsableBounds(0, &room);
    int scale = setup->scale ? (int)setup->scale : MAX(room.h * 3 / 4 / height, 1);
    window->window =
        SDL_CreateWindow(setup->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width * scale,
                         height * scale, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->renderer =
        window->window ? SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!window->renderer) {
        diag_error(cx, NOWHERE, "cannot open a window: %s", SDL_GetError());
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->window, width, height);
    SDL_RenderSetLogicalSize(window->renderer, width, height);
    SDL_RenderSetIntegerScale(window->renderer, SDL_TRUE);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    start_sound(cx, window);
    window->due = seconds_now();
    return window;
}

static double seconds_queued(const Window *window)
{
    return (double)SDL_GetQueuedAudioSize(window->audio) / PAIR_SIZE / window->setup.sample_rate;
}

static uint32_t wait_for_frame(Window *window)
{
    double period = 1 / window->setup.frames_a_second;
    double queued = seconds_queued(window);
    /* The sound card's clock is not ours, so the pace bends a little to keep its queue level. */
    period *= queued > 0 ? 1 + 0.01 * MIN(queued / SOUND_AHEAD - 1, 1.0) : 1;
    double early = window->due - seconds_now();
    if (early > 0) {
        SDL_Delay((Uint32)(early * 1000));
    }
    uint32_t frames = 1 + (uint32_t)MAX(-early / period, 0.0);
    window->due += frames * period;
    return frames > MOST_LATE_FRAMES ? 1 : frames;
}

static void take_event(Window *window, const SDL_Event *event, WindowInput *input)
{
    if (event->type == SDL_QUIT) {
        input->actions |= ACTION_QUIT;
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            if (keys[i].key == event->key.keysym.scancode) {
                input->buttons |= keys[i].button;
                input->actions |= keys[i].action;
            }
        }
        if (event->key.keysym.scancode == SDL_SCANCODE_F11) {
            Uint32 full = SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN_DESKTOP;
            SDL_SetWindowFullscreen(window->window, full ^ SDL_WINDOW_FULLSCREEN_DESKTOP);
        }
    }
}

static void read_pad(SDL_GameController *pad, WindowInput *input)
{
    for (size_t bit = 0; bit < BUTTON_COUNT; bit++) {
        input->buttons |= (Buttons)(SDL_GameControllerGetButton(pad, pad_buttons[bit]) << bit);
    }
    int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
    input->buttons |= x < -STICK_DEAD_ZONE ? BUTTON_LEFT : x > STICK_DEAD_ZONE ? BUTTON_RIGHT : 0;
    input->buttons |= y < -STICK_DEAD_ZONE ? BUTTON_UP : y > STICK_DEAD_ZONE ? BUTTON_DOWN : 0;
    if (SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > STICK_DEAD_ZONE) {
        input->actions |= ACTION_FAST;
    }
}

static WindowInput poll_input(Window *window)
{
    WindowInput input = {0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        take_event(window, &event, &input);
    }
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (down[keys[i].key]) {
            input.buttons |= keys[i].button;
            input.actions |= keys[i].action & ACTION_FAST;
        }
    }
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (pad) {
            read_pad(pad, &input);
        }
    }
    return input;
}

static void show(Window *window, const Image *picture)
{
    if (picture->width != window->texture_width || picture->height != window->texture_height) {
        SDL_DestroyTexture(window->texture);
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                              (int)picture->width, (int)picture->height);
        window->texture_width = picture->width;
        window->texture_height = picture->height;
    }
    SDL_UpdateTexture(window->texture, NULL, picture->pixels, (int)(picture->width * sizeof(Rgba)));
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

/* An empty queue gets a lead of silence, so that it does not run dry again at once. */
static void queue_sound(Window *window, EmulatorSound sound)
{
    static const int16_t silence[2 * 1024];
    double queued = seconds_queued(window);
    if (window->audio && queued == 0) {
        SDL_QueueAudio(window->audio, silence, sizeof silence);
    }
    if (window->audio && queued < 3 * SOUND_AHEAD) {
        SDL_QueueAudio(window->audio, sound.samples, (Uint32)(sound.count * PAIR_SIZE));
    }
}

static void set_title(Window *window, const char *title)
{
    SDL_SetWindowTitle(window->window, title);
}

const WindowModule window_module = {open_window, wait_for_frame, poll_input, show, queue_sound, set_title};
