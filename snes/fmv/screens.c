#include "screens.h"

#include "../audio/sound.h"
#include "../core/display.h"
#include "../core/layer.h"
#include "../core/memory.h"
#include "../core/sprite.h"
#include "../core/text.h"
#include "game.h"

#include <string.h>

#define TITLE_FIELDS 1200
#define NOTICE_FIELDS 240

bool screen_ready;

static void fade_init(const void *argument)
{
    (void)argument;
    sprites_open();
}

static void fade_play(void)
{
    SCRIPT_BEGIN(*THIS(Coroutine));
    SCRIPT_WAIT(1);
    SCRIPT_UNTIL(display_queue_is_empty());
    while (ppu.brightness < FULL_BRIGHTNESS && game_scene != OUTCOME_NONE) {
        ppu.brightness = (ppu.brightness + 2) | 1;
        SCRIPT_WAIT(1);
    }
    screen_ready = game_scene != OUTCOME_NONE;
    /* It stays, since it holds the sprites' colours. */
    SCRIPT_UNTIL(false);
    SCRIPT_END;
}

static const Class fade_class = {"fade", PROPERTY_SCENE, fade_init, fade_play, NULL, NULL, 0};

void screen_open(uint8_t background)
{
    static const uint8_t font = FONT_SMALL;
    display_open(SCREEN_LINES, 1);
    object_new(&background_class, &background);
    object_new(&text_class, &font);
    object_new(&fade_class, NULL);
}

void screen_print_score(uint8_t row)
{
    char text[POINTS_DIGITS + 1];
    text_print(TEXT_CENTRED, row, TEXT_LARGE, points_format(&game_score, text));
}

bool screen_confirmed(void)
{
    if (!screen_ready || !(pad_pressed & (KEY_A | KEY_START))) {
        return false;
    }
    sound_effect(SOUND_SELECT);
    return true;
}

typedef struct {
    uint16_t fields;
    FmvOutcome outcome;
} Notice;

static void title_init(const void *argument)
{
    uint8_t line, lines;
    (void)argument;
    sound_song(SONG_TITLE);
    screen_open(BACKGROUND_TITLE);
    for (lines = 0; lines < TITLE_LINES && game.title[lines][0]; ++lines) {
    }
    for (line = 0; line < lines; ++line) {
        text_print(TEXT_CENTRED, (uint8_t)(7 - lines + 3 * line), TEXT_LARGE | TEXT_GOLD, game.title[line]);
    }
}

static void title_play(void)
{
    if ((THIS(Notice)->fields & 15) == 0) {
        text_print(TEXT_CENTRED, 22, TEXT_PLAIN,
                   (THIS(Notice)->fields & 48) == 48 ? "            " : "PRESS  START");
    }
    if (screen_confirmed()) {
        game_begin();
        object_kill_self();
    } else if (++THIS(Notice)->fields == TITLE_FIELDS) {
        game_go(&game.attract);
    }
}

const Class title_class = {"title", PROPERTY_SCENE, title_init, title_play, NULL, NULL, 0};

static void level_init(const void *argument)
{
    register FmvOutcome *outcome = &THIS(Notice)->outcome;
    char text[sizeof "LEVEL 99"];
    *outcome = *(const FmvOutcome *)argument;
    sound_song(SONG_LEVEL_COMPLETE);
    screen_open(BACKGROUND_LEVEL_COMPLETE);
    memcpy(text, "LEVEL ", sizeof "LEVEL ");
    text[6] = (char)('0' + outcome->level / 10);
    text[outcome->level < 10 ? 6 : 7] = (char)('0' + outcome->level % 10);
    text[outcome->level < 10 ? 7 : 8] = '\0';
    text_print(TEXT_CENTRED, 5, TEXT_LARGE | TEXT_GOLD, text);
    text_print(TEXT_CENTRED, 8, TEXT_LARGE | TEXT_GOLD, "COMPLETE");
    screen_print_score(12);
}

static void game_over_init(const void *argument)
{
    (void)argument;
    THIS(Notice)->outcome.kind = OUTCOME_SCORE_ENTRY;
    screen_open(BACKGROUND_GAME_OVER);
    text_print(TEXT_CENTRED, 7, TEXT_LARGE | TEXT_GOLD, "GAME OVER");
    screen_print_score(12);
}

static void notice_play(void)
{
    if (screen_confirmed() || ++THIS(Notice)->fields == NOTICE_FIELDS) {
        game_go(&THIS(Notice)->outcome);
    }
}

const Class level_complete_class = {"level", PROPERTY_SCENE, level_init, notice_play, NULL, NULL, 0};
const Class game_over_class = {"game over", PROPERTY_SCENE, game_over_init, notice_play, NULL, NULL, 0};

const char *fault_message;

void screen_of_fault(const char *message)
{
    char line[TEXT_COLUMNS + 1];
    const char *culprit = object_self ? object_self->type->name : NULL;
    uint8_t row = 9, length;
    fault_message = message;
    screen_ready = false;
    IO(MSU_CONTROL) = 0;
    sound_stop();
    objects_reset();
    memory_start();
    sprites_start();
    game_scene = OUTCOME_TITLE;
    screen_open(BACKGROUND_MENU);
    text_print(TEXT_CENTRED, 4, TEXT_LARGE | TEXT_GOLD, "SORRY");
    for (; *message; message += length + (message[length] != '\0'), row += 2) {
        length = (uint8_t)strcspn(message, "\n");
        strncpy(line, message, TEXT_COLUMNS);
        line[length < TEXT_COLUMNS ? length : TEXT_COLUMNS] = '\0';
        text_print(TEXT_CENTRED, row, TEXT_PLAIN, line);
    }
    if (culprit) {
        text_print(TEXT_CENTRED, row + 1, TEXT_PLAIN, "in an object of the class");
        text_print(TEXT_CENTRED, row + 3, TEXT_GOLD, culprit);
    }
    for (;;) {
        objects_play();
        sprites_draw();
        display_next_frame();
    }
}
