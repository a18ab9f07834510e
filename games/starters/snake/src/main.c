/* The screens around a round, and the high scores. */
#include "assets.h"
#include "gb/lib/all.h"
#include "panel.h"
#include "round.h"

static const char *const speed_names[SPEEDS] = {"Slowworm", "Grass snake", "Adder", "Cobra", "Black mamba"};

/* What battery RAM keeps. */
struct {
    uint16_t best[SPEEDS];
    uint8_t speed;
} records = {{0}, 1};

static SaveFile file;

static void load_records(void)
{
    save_init(&file, &game_shelf);
    if (SAVE_IS_READABLE(save_open(&file, 0))) {
        save_read(&file, &records, sizeof records);
        records.speed %= SPEEDS;
    }
}

static uint8_t wait_for(uint8_t wanted)
{
    uint8_t keys;
    while (!((keys = window_take_keys()) & wanted)) {
    }
    return keys;
}

/* It takes Select, since a player who has just crashed may still be pressing the other keys. */
static bool may_erase(void)
{
    panel_open(3);
    panel_say(0, "Erase another game's");
    panel_say(1, "save to keep records?");
    panel_say(2, "Select: yes    B: no");
    panel_show();
    uint8_t keys = wait_for(KEY_SELECT | KEY_B);
    panel_close();
    return !(keys & KEY_B);
}

/* If another game's save is to stay, a record lasts until the power goes. */
static void save_records(void)
{
    static bool refused;
    if (save_open(&file, 0) == SAVE_FOREIGN) {
        refused = refused || !may_erase();
        if (refused) {
            return;
        }
        save_wipe(&file);
    }
    save_begin(&file, 1);
    save_write(&file, &records, sizeof records);
    save_finish(&file);
}

static void print_number(uint8_t line, const char *label, uint16_t number)
{
    text_clear();
    text_add_string(label);
    text_add_number(number);
    panel_print(line);
}

static void print_speed(void)
{
    text_clear();
    text_add_string("< ");
    text_add_string(speed_names[records.speed]);
    text_add_string(" >");
    panel_print(0);
    print_number(1, "Best: ", records.best[records.speed]);
}

static void leave_screen(void)
{
    fade_out(FADE_WHITE);
    panel_close();
}

static void title(void)
{
    picture_show(&title_picture);
    panel_open(3);
    print_speed();
    panel_say(2, "Press Start");
    panel_show();
    music_play(SONG_TITLE);
    fade_in();
    state = STATE_TITLE;
    for (uint8_t keys; !((keys = window_take_keys()) & (KEY_START | KEY_A));) {
        if (keys & (KEY_LEFT | KEY_RIGHT)) {
            records.speed = (uint8_t)(records.speed + (keys & KEY_LEFT ? SPEEDS - 1 : 1)) % SPEEDS;
            sound_play(SOUND_MENU);
            print_speed();
        }
    }
    sound_play(SOUND_COIN);
    leave_screen();
}

/* Returns whether the player wants another round. */
static bool show_result(void)
{
    bool is_record = score > records.best[records.speed];
    if (is_record) {
        records.best[records.speed] = score;
        save_records();
    }
    if (state == STATE_WON) {
        music_play(NO_SONG);
        sound_play(SOUND_LEVEL);
        frames_wait(90);
        leave_screen();
        picture_show(&win_picture);
        music_play(SONG_TITLE);
    } else if (is_record) {
        sound_play(SOUND_LEVEL);
    }
    panel_open(3);
    panel_say(0, state == STATE_WON ? "You filled the field!" : is_record ? "A new record!" : "Game over");
    print_number(1, "Apples: ", score);
    panel_say(2, "A: again    B: title");
    panel_show();
    fade_in();
    uint8_t keys = wait_for(KEY_START | KEY_A | KEY_B);
    leave_screen();
    return !(keys & KEY_B);
}

int main(void)
{
    fade_set(FADE_WHITE | FADE_FULL);
    load_records();
    sprite_load(&head_sprite);
    sprite_load(&tail_sprite);
    sprite_load(&apple_sprite);
    for (;;) {
        title();
        do {
            random_start();
            round_play(records.speed, records.best[records.speed]);
        } while (show_result());
    }
}
