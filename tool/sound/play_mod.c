#include "sound/players.h"

#include <math.h>

enum { ARPEGGIO, SLIDE_UP, SLIDE_DOWN, ENVELOPE = 9, VOLUME_SLIDE, JUMP, VOLUME, BREAK, EXTENDED, SPEED };
enum { EXTENDED_PAN = 8, EXTENDED_CUT = 0x0C };
enum { DEFAULT_SPEED = 6, HIGHEST_SPEED = 0x1F, DEFAULT_BPM = 125 };
enum { LOWEST_NOTE_PERIOD = 1712, HIGHEST_NOTE_PERIOD = 28, NOISE_OWN_NOTE = 24, PERIODS = 2048 };
enum { FIRST_WAVE_SAMPLE = 8, FIRST_NOISE_SAMPLE = 16, NOISE_SAMPLES = 16 };

/* What samples 8 to 31 stand for. GBT Player (MIT, by Antonio Niño Díaz) defines them. */
static const uint8_t waves[][WAVE_BYTES] = {
    {0xA5, 0xD7, 0xC9, 0xE1, 0xBC, 0x9A, 0x76, 0x31, 0x0C, 0xBA, 0xDE, 0x60, 0x1B, 0xCA, 0x03, 0x93},
    {0xF0, 0xE1, 0xD2, 0xC3, 0xB4, 0xA5, 0x96, 0x87, 0x78, 0x69, 0x5A, 0x4B, 0x3C, 0x2D, 0x1E, 0x0F},
    {0xFD, 0xEC, 0xDB, 0xCA, 0xB9, 0xA8, 0x97, 0x86, 0x79, 0x68, 0x57, 0x46, 0x35, 0x24, 0x13, 0x02},
    {0xDE, 0xFE, 0xDC, 0xBA, 0x9A, 0xA9, 0x87, 0x77, 0x88, 0x87, 0x65, 0x56, 0x54, 0x32, 0x10, 0x12},
    {0xAB, 0xCD, 0xEF, 0xED, 0xCB, 0xA0, 0x12, 0x3E, 0xDC, 0xBA, 0xBC, 0xDE, 0xFE, 0xDC, 0x32, 0x10},
    {0xFF, 0xEE, 0xDD, 0xCC, 0xBB, 0xAA, 0x99, 0x88, 0x77, 0x66, 0x55, 0x44, 0x33, 0x22, 0x11, 0x00},
    {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00},
    {0x79, 0xBC, 0xDE, 0xEF, 0xFF, 0xEE, 0xDC, 0xB9, 0x75, 0x43, 0x21, 0x10, 0x00, 0x11, 0x23, 0x45},
};
static const uint8_t noises[NOISE_SAMPLES] = {0x5F, 0x4E, 0x3E, 0x2F, 0x2E, 0x2C, 0x1F, 0x0F,
                                              0x64, 0x54, 0x44, 0x24, 0x00, 0x67, 0x56, 0x46};

typedef struct {
    uint32_t track;
    CellAt at;
    ModCell cell;
    uint8_t note, sample, volume; /* the volume as NRx2 takes it */
    int32_t period;               /* NR43 for the noise */
} Channel;

typedef struct {
    Score *score;
    const Mod *mod;
    bool is_gb_studio, has_envelopes;
    uint32_t order, row, ticks_a_row;
    Channel channels[TRACKER_CHANNELS];
} Player;

static uint8_t note_of(uint32_t period)
{
    long note = lround(12 * log2((double)LOWEST_NOTE_PERIOD / period));
    return (uint8_t)MAX(0, MIN(note, NOTE_COUNT - 1));
}

/* Noise has four pitches to an octave. */
static int32_t noise_steps_up(uint8_t note)
{
    return (note + 1) / 3 - NOISE_OWN_NOTE / 3;
}

/* GB Studio's player adds slides, envelopes and pitched noise. */
static void choose_player(Player *player)
{
    for (uint32_t i = 0; i < player->mod->order_count * PATTERN_ROWS; i++) {
        for (uint32_t channel = 0; channel < TRACKER_CHANNELS; channel++) {
            ModCell cell = mod_cell(player->mod, i / PATTERN_ROWS, i % PATTERN_ROWS, channel);
            player->has_envelopes |= cell.effect == ENVELOPE;
            player->is_gb_studio |=
                cell.effect == SLIDE_UP || cell.effect == SLIDE_DOWN || cell.effect == ENVELOPE ||
                (channel == TRACK_NOISE && cell.period && noise_steps_up(note_of(cell.period)));
        }
    }
}

/* A tracker's tick is 1/50 s. */
static uint32_t frames_of(uint32_t speed)
{
    return speed ? speed * 60 / 50 : UINT8_MAX + 1;
}

static uint8_t noise_of(const Player *player, const Channel *channel)
{
    uint8_t own = noises[channel->sample % NOISE_SAMPLES];
    if (!player->is_gb_studio) {
        return own;
    }
    if (channel->cell.sample < FIRST_NOISE_SAMPLE) {
        return 0;
    }
    int32_t depth = (own >> 4) * 4 + 4 + (own & 3) - noise_steps_up(channel->note);
    return note_noise((uint8_t)(HIGHEST_NOISE - MAX(0, MIN(depth, HIGHEST_NOISE)))) | (own & NR43_SEVEN_BIT);
}

/* Without a trigger the note goes on at its present volume. */
static void sound(Player *player, const Channel *channel, bool trigger)
{
    Score *score = player->score;
    uint32_t track = channel->track;
    if (track != TRACK_WAVE) {
        score_write(score, track, NRX1, track == TRACK_NOISE ? 0 : channel->sample % 4U << 6);
    } else if (trigger) {
        score_load_wave(score, waves[channel->sample % COUNT_OF(waves)]);
        score_write(score, track, NRX0, NR30_ON);
    }
    if (trigger) {
        score_write(score, track, NRX2, channel->volume);
    }
    score_write_period(score, track, (uint32_t)channel->period, trigger ? NRX4_TRIGGER : 0);
}

static void cut(Player *player, const Channel *channel)
{
    score_write(player->score, channel->track, NRX2, 0);
}

static void read_note(Player *player, Channel *channel)
{
    static const uint8_t first[] = {1, 1, FIRST_WAVE_SAMPLE, FIRST_NOISE_SAMPLE};
    static const uint8_t last[] = {4, 4, FIRST_NOISE_SAMPLE - 1, FIRST_NOISE_SAMPLE + NOISE_SAMPLES - 1};
    ModCell cell = channel->cell;
    uint32_t track = channel->track;
    if (cell.sample && (cell.sample < first[track] || cell.sample > last[track])) {
        score_warn(player->score, channel->at,
                   "sample %u is not one of this channel's, so another plays\nUse samples %u to %u here.",
                   cell.sample, first[track], last[track]);
    }
    if (track != TRACK_NOISE && (cell.period > LOWEST_NOTE_PERIOD || cell.period < HIGHEST_NOTE_PERIOD)) {
        score_warn(
            player->score, channel->at,
            "the note is too %s for the Game Boy, so the nearest plays\nKeep from C-3 to B-8, as OpenMPT "
            "names them.",
            cell.period > LOWEST_NOTE_PERIOD ? "low" : "high");
    }
    channel->sample = cell.sample ? cell.sample : channel->sample;
    channel->note = note_of(cell.period);
    channel->period = track == TRACK_NOISE ? noise_of(player, channel) : note_period(channel->note);
}

static void set_volume(Channel *channel, uint8_t value)
{
    static const uint8_t wave_levels[] = {0x00, 0x60, 0x40, 0x20};
    uint32_t level = MIN(value / 4U, 0x0FU);
    channel->volume = channel->track == TRACK_WAVE ? wave_levels[level / 4]
                                                   : (uint8_t)(level << 4 | (channel->volume & 0x0FU));
}

static void set_panning(Player *player, const Channel *channel, uint32_t place)
{
    uint32_t sides = place < 4 ? 0x10 : place < 12 ? BOTH_SIDES : 0x01;
    uint32_t others =
        score_read(player->score, TRACK_MIXER, MIXER_PANNING) & ~((uint32_t)BOTH_SIDES << channel->track);
    score_write(player->score, TRACK_MIXER, MIXER_PANNING, others | sides << channel->track);
}

/* The position has moved on already, so a break in a pattern's last row skips a pattern, as GBT Player's
 * does. */
static void go_to(Player *player, const Channel *channel, uint32_t order, uint32_t row)
{
    if (order >= player->mod->order_count || row >= PATTERN_ROWS) {
        score_warn(player->score, channel->at,
                   "effect %X%02X leads past the end, so it goes to the start instead", channel->cell.effect,
                   channel->cell.value);
    }
    player->order = order < player->mod->order_count ? order : 0;
    player->row = row < PATTERN_ROWS ? row : 0;
}

/* Whether the effect is one that this channel plays. */
static bool begin_effect(Player *player, Channel *channel)
{
    uint8_t value = channel->cell.value;
    uint32_t high = value >> 4;
    uint32_t low = value & 0x0FU;
    switch (channel->cell.effect) {
    case ARPEGGIO:
    case SLIDE_UP:
    case SLIDE_DOWN:
        return channel->track != TRACK_NOISE;
    case ENVELOPE:
        channel->volume = channel->track == TRACK_WAVE ? channel->volume : value;
        return channel->track != TRACK_WAVE;
    case JUMP:
        go_to(player, channel, value, 0);
        return true;
    case VOLUME:
        set_volume(channel, value);
        return true;
    case BREAK:
        go_to(player, channel, (player->order + 1) % player->mod->order_count, high * 10 + low);
        return true;
    case EXTENDED:
        if (high == EXTENDED_PAN) {
            set_panning(player, channel, low);
        }
        return high == EXTENDED_PAN || high == EXTENDED_CUT;
    case SPEED:
        player->ticks_a_row = value <= HIGHEST_SPEED ? frames_of(value) : player->ticks_a_row;
        return value <= HIGHEST_SPEED;
    default:
        return false;
    }
}

static void warn_of_effect(Player *player, const Channel *channel)
{
    ModCell cell = channel->cell;
    /* Beside 9xy, a volume slide is there to let the tracker imitate the envelope. */
    if ((cell.effect == VOLUME_SLIDE && player->has_envelopes) ||
        (cell.effect == SPEED && cell.value == DEFAULT_BPM)) {
        return;
    }
    const char *advice = cell.effect == SPEED            ? "Set the speed in ticks a row, from F01 to F1F."
                         : cell.effect == VOLUME_SLIDE   ? "Fade a note with 9xy or Cxx."
                         : channel->track == TRACK_NOISE ? "This channel plays 9, B, C, D, E8, EC and F."
                         : channel->track == TRACK_WAVE
                             ? "This channel plays 0, 1, 2, B, C, D, E8, EC and F."
                             : "This channel plays 0, 1, 2, 9, B, C, D, E8, EC and F.";
    score_warn(player->score, channel->at, "effect %X%02X cannot be played, and is left out\n%s", cell.effect,
               cell.value, advice);
}

static void begin_row(Player *player, Channel *channel)
{
    ModCell cell = channel->cell;
    bool is_pulse = channel->track < TRACK_WAVE;
    if (cell.period) {
        read_note(player, channel);
    }
    bool has_effect = cell.effect || cell.value;
    if (has_effect && !begin_effect(player, channel)) {
        warn_of_effect(player, channel);
        has_effect = false;
        channel->cell = (ModCell){0};
    }
    if (cell.period || cell.effect == VOLUME) {
        sound(player, channel, true);
    } else if (has_effect && (is_pulse || cell.effect == ARPEGGIO)) {
        channel->sample = is_pulse && cell.sample ? cell.sample : channel->sample;
        sound(player, channel, !player->is_gb_studio);
    }
    if (!cell.period && player->is_gb_studio && cell.effect == EXTENDED && cell.value == EXTENDED_CUT << 4) {
        cut(player, channel);
    }
}

static void slide(Player *player, Channel *channel, int32_t by)
{
    int32_t period = channel->period + by;
    channel->period = MAX(0, MIN(period, PERIODS - 1));
    if (period == channel->period) {
        sound(player, channel, false);
    } else if (period > 0) {
        cut(player, channel);
    }
}

static void continue_row(Player *player, Channel *channel, uint32_t tick)
{
    ModCell cell = channel->cell;
    if (cell.effect == ARPEGGIO && cell.value) {
        const uint32_t steps[] = {0, cell.value >> 4U, cell.value & 0x0FU};
        uint32_t note = channel->note + steps[tick % COUNT_OF(steps)];
        if (note >= NOTE_COUNT) {
            score_warn(player->score, channel->at, "the arpeggio goes above B-8, so B-8 plays");
        }
        channel->period = note_period(note);
        sound(player, channel, !player->is_gb_studio);
    } else if (cell.effect == SLIDE_UP || cell.effect == SLIDE_DOWN) {
        slide(player, channel, (cell.value & 0x7F) * (cell.effect == SLIDE_UP ? 1 : -1));
    } else if (cell.effect == EXTENDED && cell.value >> 4 == EXTENDED_CUT && (cell.value & 0x0FU) == tick) {
        cut(player, channel);
    }
}

void play_mod(Score *score, const Mod *mod)
{
    Player player = {.score = score, .mod = mod, .ticks_a_row = frames_of(DEFAULT_SPEED)};
    choose_player(&player);
    for (uint32_t track = 0; track < TRACKER_CHANNELS; track++) {
        player.channels[track].track = track;
        set_volume(&player.channels[track], UINT8_MAX);
    }
    uint32_t first_tick;
    while (score_begin_row(score, player.order, player.row, &first_tick)) {
        uint32_t order = player.order;
        uint32_t row = player.row;
        player.row = (row + 1) % PATTERN_ROWS;
        player.order = (order + (player.row == 0)) % mod->order_count;
        for (uint32_t track = 0; track < TRACKER_CHANNELS; track++) {
            player.channels[track].at = (CellAt){mod->orders[order], row, track};
            player.channels[track].cell = mod_cell(mod, order, row, track);
            begin_row(&player, &player.channels[track]);
        }
        score_end_tick(score);
        for (uint32_t tick = 1; tick < player.ticks_a_row; tick++) {
            for (uint32_t track = 0; track < TRACKER_CHANNELS; track++) {
                continue_row(&player, &player.channels[track], tick);
            }
            score_end_tick(score);
        }
    }
}
