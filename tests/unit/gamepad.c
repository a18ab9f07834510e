/* The window module, with one of SDL's virtual gamepads. */
#include "base/process.h"
#include "player/window.h"
#include "tests/support/support.h"

#include <SDL2/SDL.h>
#include <stdlib.h>

/* The module brings SDL in. */
#define SDL(name) ((__typeof__(SDL_##name) *)module_symbol(*state, "window", "SDL_" #name, "libsdl2-2.0-0"))

static void a_pad_that_is_plugged_in_late_works(void **state)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    const WindowModule *module = module_symbol(*state, "window", "window_module", "libsdl2-2.0-0");
    Window *window = module->open(*state, &(WindowSetup){"Test", 160, 144, 1, 60, 32768});
    assert_non_null(window);
    SDL_Joystick *pad = SDL(JoystickOpen)(SDL(JoystickAttachVirtual)(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_int_equal(module->poll(window).buttons, 0);

    SDL(JoystickSetVirtualButton)(pad, SDL_CONTROLLER_BUTTON_B, 1);
    SDL(JoystickSetVirtualButton)(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    SDL(JoystickSetVirtualAxis)(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    SDL(JoystickSetVirtualAxis)(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30000);
    WindowInput input = module->poll(window);
    assert_int_equal(input.buttons, BUTTON_A | BUTTON_UP | BUTTON_LEFT);
    assert_int_equal(input.actions, ACTION_FAST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(a_pad_that_is_plugged_in_late_works)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
