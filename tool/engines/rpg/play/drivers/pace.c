/* Playing as slowly as a person, so that a playtest's frames are the game's length. */
#include "engines/rpg/play/play.h"

/* 15 characters a second, as for subtitles. */
enum { FRAMES_A_CHARACTER = 4 };

extern const PlayDriver rpg_pace_driver;

typedef struct {
    bool is_human;
    uint32_t read_by; /* the frame at which the reader has caught up with the text */
} Pace;

static Pace *pace_of(Playtest *test)
{
    return playtest_state(test, &rpg_pace_driver);
}

bool rpg_is_human(Playtest *test)
{
    return pace_of(test)->is_human;
}

void rpg_note_text(Playtest *test, const uint8_t *text, size_t size)
{
    Pace *pace = pace_of(test);
    pace->read_by = MAX(pace->read_by, playtest_frames(test));
    for (size_t i = 0; i < size; i++) {
        bool begins_character = text[i] != '\n' && (text[i] & 0xC0) != 0x80;
        pace->read_by += begins_character ? FRAMES_A_CHARACTER : 0;
    }
}

bool rpg_think(Playtest *test, uint32_t frames)
{
    Pace *pace = pace_of(test);
    playtest_hold(test, 0, pace->is_human ? frames : 0);
    /* A menu's words are only glanced at. */
    pace->read_by = 0;
    return !playtest_failed(test);
}

static uint32_t frames_to_read(Playtest *test)
{
    return MAX(pace_of(test)->read_by, playtest_frames(test)) - playtest_frames(test);
}

bool rpg_press(Playtest *test, Buttons buttons)
{
    UiStatus ui = rpg_ui(test);
    bool has_text = ui.screen == UI_DIALOGUE || ui.screen == UI_PROMPT;
    return rpg_think(test, FRAMES_BEFORE_KEY + (has_text ? frames_to_read(test) : 0)) &&
           playtest_press(test, buttons);
}

bool rpg_turn_page(Playtest *test)
{
    return rpg_think(test, frames_to_read(test)) && playtest_press(test, BUTTON_A);
}

static bool set_pace(Playtest *test, const PlayStep *step)
{
    pace_of(test)->is_human = str_equal(step->command->name, "pace human");
    return true;
}

static const PlayCommand rows[] = {
    {"pace human", "", "From here on, commands take the time to read and to think.", set_pace, NULL},
    {"pace fast", "", "From here on, they press each key as soon as they can.", set_pace, NULL},
    {0},
};

const PlayDriver rpg_pace_driver = {.commands = rows, .state_size = sizeof(Pace)};
