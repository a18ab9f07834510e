#include "engines/rpg/play/play.h"

#include "gb/rpg/battle/fight.h"

#include <glib.h>

/* Two minutes with nothing to press is a script that will not end. So is a text of this many pages. */
enum { LONGEST_SCENE = 7200, MOST_PAGES = 1000 };
/* The keys come back for a frame between a step and what it sets off. */
enum { STEADY_FRAMES = 2 };
/* Until start-up has cleared RAM, it means nothing. */
enum { BOOT_FRAMES = 10 };

static GMutex rules_lock;

void rpg_lock_rules(void)
{
    g_mutex_lock(&rules_lock);
}

void rpg_unlock_rules(void)
{
    g_mutex_unlock(&rules_lock);
}

const RpgGame *rpg_game(const Playtest *test)
{
    return playtest_cartridge(test)->game;
}

UiStatus rpg_ui(Playtest *test)
{
    UiStatus status;
    playtest_read(test, "ui_status", &status, sizeof status);
    return status;
}

Spot rpg_hero(Playtest *test)
{
    Spot hero;
    _Static_assert(offsetof(GameState, hero) == 0, "the hero comes first");
    playtest_read(test, "game_state", &hero, sizeof hero);
    return hero;
}

bool rpg_has_booted(const Playtest *test)
{
    return playtest_frames_on(test) >= BOOT_FRAMES;
}

Doing rpg_doing(Playtest *test)
{
    if (!rpg_has_booted(test)) {
        return DOING_BUSY;
    }
    UiStatus ui = rpg_ui(test);
    if (ui.screen != UI_PROMPT && playtest_symbol(test, "fight_stage") &&
        playtest_global(test, "fight_stage", 1) != FIGHT_NONE) {
        return DOING_BATTLE;
    }
    if (ui.screen == UI_NONE) {
        return playtest_global(test, "world_has_control", 1) ? DOING_CONTROL : DOING_BUSY;
    }
    if (ui.screen == UI_DIALOGUE) {
        return ui.waits == WAITS_NOT ? DOING_TYPING : ui.waits == WAITS_PAGE ? DOING_PAGE : DOING_CHOICE;
    }
    if (ui.waits == WAITS_NOT) {
        return DOING_BUSY;
    }
    return ui.screen == UI_TITLE ? DOING_TITLE : ui.screen == UI_ENDING ? DOING_ENDING : DOING_MENU;
}

bool rpg_expect(Playtest *test, Doing wanted, const char *what)
{
    static const char *const descriptions[] = {
        "the game is busy",
        "the hero is free to move",
        "the game is showing text\nPage through it with 'read'.",
        "the game is showing text\nPage through it with 'read'.",
        "the game is offering a choice\nAnswer it with 'choose'.",
        "a battle is on\nPlay it with 'fight'.",
        "a menu or a shop is open",
        "the title screen is showing\nBegin with 'start'.",
        "the game has ended",
    };
    _Static_assert(COUNT_OF(descriptions) == DOING_COUNT, "a description of each");
    Doing doing = rpg_doing(test);
    return !playtest_failed(test) &&
           (doing == wanted || playtest_fail(test, "expected %s, but %s", what, descriptions[doing]));
}

static bool wait_while(Playtest *test, Doing also_busy)
{
    uint32_t steady = 0;
    for (uint32_t frames = 0; frames < LONGEST_SCENE; frames++) {
        Doing doing = rpg_doing(test);
        steady = doing == DOING_CONTROL ? steady + 1 : 0;
        if (doing == DOING_CONTROL ? steady == STEADY_FRAMES : doing != DOING_BUSY && doing != also_busy) {
            return !playtest_failed(test);
        }
        if (!playtest_hold(test, 0, 1)) {
            return false;
        }
    }
    return playtest_fail(test, "expected the game to take keys within %d frames, but %s", LONGEST_SCENE,
                         rpg_script_at_fault(test));
}

bool rpg_settle(Playtest *test)
{
    return wait_while(test, DOING_BUSY);
}

bool rpg_finish_page(Playtest *test)
{
    return wait_while(test, DOING_TYPING);
}

/* A hurrying A could land on the choice that follows the text, so each page types itself out. */
bool rpg_read(Playtest *test)
{
    for (uint32_t pages = 0; rpg_finish_page(test) && rpg_doing(test) == DOING_PAGE; pages++) {
        if (pages == MOST_PAGES) {
            return playtest_fail(test, "expected the text to end within %d pages, but %s", MOST_PAGES,
                                 rpg_script_at_fault(test));
        }
        rpg_turn_page(test);
    }
    return !playtest_failed(test);
}

bool rpg_pick(Playtest *test, uint8_t entry)
{
    UiStatus ui = rpg_ui(test);
    if (entry >= ui.count) {
        return playtest_fail(test, "expected %d entries or more to choose from, but there are %d", entry + 1,
                             ui.count);
    }
    for (int tries = 0; rpg_finish_page(test) && (ui = rpg_ui(test)).at != entry; tries++) {
        if (tries > ui.count * 2) {
            return playtest_fail(test, "the cursor does not reach entry %d", entry + 1);
        }
        rpg_press(test, ui.at < entry ? BUTTON_DOWN : BUTTON_UP);
    }
    return rpg_press(test, BUTTON_A);
}

bool rpg_reach_title(Playtest *test)
{
    if (rpg_has_booted(test) && rpg_ui(test).screen != UI_TITLE) {
        playtest_reset(test);
    }
    return rpg_settle(test) && rpg_expect(test, DOING_TITLE, "the title screen");
}
