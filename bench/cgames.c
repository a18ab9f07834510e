/* bench-cgames SNAKE: the cycles of a step, over games that fill the field. */
#include "tests/support/snake_bot.h"

int main(int argc, char **argv)
{
    Context *cx = context_new();
    bool won = argc == 2;
    for (uint16_t game = 0; game < 3 && won; game++) {
        Model model = game < 2 ? MODEL_DMG : MODEL_CGB;
        Playtest *test = snake_bot_open(cx, argv[1], model);
        SnakeCosts costs = test ? snake_bot_play(test, game + 1) : (SnakeCosts){0};
        won = test && !playtest_failed(test);
        if (won) {
            printf("snake, %s, %u steps: %u T-cycles a step, %u at worst, %u on a nearly full field; %u with "
                   "its sound\n",
                   model_names[model], costs.steps, (unsigned)(costs.all_steps / costs.steps),
                   costs.worst_step, costs.worst_on_full_field, costs.worst_with_sound);
        } else if (test) {
            playtest_report(test, "snake.failed.png");
        }
    }
    diag_print(cx, stderr);
    context_free(cx);
    return !won;
}
