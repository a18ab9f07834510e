#include "../audio/sound.h"
#include "../core/battery.h"
#include "../core/display.h"
#include "../core/text.h"
#include "game.h"
#include "screens.h"

#include <string.h>

#define INITIALS 3
#define HALL_FIELDS 480
#define ENTRY_FIELDS 1800
#define REPEAT_DELAY 20
#define REPEAT_STEP 5

typedef struct {
    Points points;
    char name[INITIALS + 1];
} Score;

static void score_init(const void *score)
{
    if (score) {
        *THIS(Score) = *(const Score *)score;
    }
}

static const Class score_class = {"score", PROPERTY_SAVED, score_init, NULL, NULL, NULL, sizeof(Score)};

static Object *ranked[OBJECT_MOST];
static Handle newest;

static uint8_t rank(void)
{
    static const SortKey by_points = {offsetof(Score, points), POINTS_DIGITS, true};
    Iterator each;
    objects_select(&each, &score_class, 0);
    return objects_sort(&each, &by_points, ranked);
}

void hall_of_fame_start(void)
{
    static const Score nobody = {{{0}}, "---"};
    uint8_t count;
    for (count = battery_load(&score_class); count < HALL_OF_FAME_SIZE; ++count) {
        object_new(&score_class, &nobody);
    }
}

bool hall_of_fame_wants(const Points *score)
{
    const Points *lowest = &((const Score *)ranked[rank() - 1])->points;
    uint8_t place = POINTS_DIGITS - 1;
    for (; place && score->digits[place] == lowest->digits[place]; --place) {
    }
    return score->digits[place] > lowest->digits[place];
}

static void hall_init(const void *argument)
{
    char text[POINTS_DIGITS + 1];
    uint8_t place, row, style, count = rank();
    (void)argument;
    sound_song(SONG_HALL_OF_FAME);
    screen_open(BACKGROUND_HALL_OF_FAME);
    text_print(TEXT_CENTRED, 3, TEXT_LARGE | TEXT_GOLD, "HALL OF FAME");
    for (place = 0, row = 8; place < count; ++place, row += 2) {
        style = ranked[place]->handle == newest ? TEXT_GOLD : TEXT_PLAIN;
        text[0] = (char)('1' + place);
        text[1] = '\0';
        text_print(8, row, style, text);
        text_print(11, row, style, ((const Score *)ranked[place])->name);
        points_format(&((const Score *)ranked[place])->points, text);
        text_print(17, row, style, text);
    }
    newest = NO_OBJECT;
}

static void hall_play(void)
{
    if (screen_confirmed() || ++*THIS(uint16_t) == HALL_FIELDS) {
        game_go_to(OUTCOME_TITLE);
    }
}

const Class hall_of_fame_class = {"hall of fame", PROPERTY_SCENE, hall_init, hall_play, NULL, NULL, 0};

typedef struct {
    uint8_t letters[INITIALS];
    uint8_t cursor, held;
    uint16_t idle;
} Entry;

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
#define LAST_LETTER ((uint8_t)(sizeof alphabet - 2))

static void show_name(void)
{
    static char letter[2];
    uint8_t i, column;
    for (i = 0, column = 12; i < INITIALS; ++i, column += 3) {
        letter[0] = alphabet[THIS(Entry)->letters[i]];
        text_print(column, 13, i == THIS(Entry)->cursor ? TEXT_LARGE | TEXT_GOLD : TEXT_LARGE, letter);
        text_print(column, 15, TEXT_GOLD, i == THIS(Entry)->cursor ? "--" : "  ");
    }
}

static void entry_init(const void *argument)
{
    (void)argument;
    sound_song(SONG_SCORE_ENTRY);
    screen_open(BACKGROUND_SCORE_ENTRY);
    text_print(TEXT_CENTRED, 3, TEXT_LARGE | TEXT_GOLD, "HIGH SCORE");
    screen_print_score(7);
    text_print(TEXT_CENTRED, 20, TEXT_PLAIN, "UP, DOWN: LETTER");
    text_print(TEXT_CENTRED, 22, TEXT_PLAIN, "A: NEXT  B: BACK");
    show_name();
}

static void enter_score(void)
{
    static Score score;
    uint8_t i;
    score.points = game_score;
    for (i = 0; i < INITIALS; ++i) {
        score.name[i] = alphabet[THIS(Entry)->letters[i]];
    }
    object_kill(ranked[rank() - 1]->handle);
    newest = object_new(&score_class, &score);
    battery_save();
    memset(&game_score, 0, sizeof game_score);
    game_go_to(OUTCOME_HALL_OF_FAME);
    object_kill_self();
}

/* The keys just pressed, and Up or Down again and again while it is held. */
static uint16_t repeating_keys(void)
{
    THIS(Entry)->held = pad_held & (KEY_UP | KEY_DOWN) ? THIS(Entry)->held + 1 : 0;
    if (THIS(Entry)->held < REPEAT_DELAY) {
        return pad_pressed;
    }
    THIS(Entry)->held -= REPEAT_STEP;
    return pad_pressed | (pad_held & (KEY_UP | KEY_DOWN));
}

static void entry_play(void)
{
    register uint8_t *letter = &THIS(Entry)->letters[THIS(Entry)->cursor];
    uint16_t keys = screen_ready ? repeating_keys() : 0;
    if (++THIS(Entry)->idle == ENTRY_FIELDS || keys & KEY_START ||
        (keys & KEY_A && THIS(Entry)->cursor == INITIALS - 1)) {
        sound_effect(SOUND_HIT);
        enter_score();
        return;
    }
    if (keys & KEY_UP) {
        *letter = *letter == LAST_LETTER ? 0 : *letter + 1;
    } else if (keys & KEY_DOWN) {
        *letter = *letter ? *letter - 1 : LAST_LETTER;
    } else if (keys & (KEY_A | KEY_RIGHT) && THIS(Entry)->cursor < INITIALS - 1) {
        ++THIS(Entry)->cursor;
    } else if (keys & (KEY_B | KEY_LEFT) && THIS(Entry)->cursor) {
        --THIS(Entry)->cursor;
    } else {
        return;
    }
    THIS(Entry)->idle = 0;
    sound_effect(SOUND_SELECT);
    show_name();
}

const Class score_entry_class = {"score entry", PROPERTY_SCENE, entry_init, entry_play, NULL, NULL, 0};
