#include "sound/players.h"

enum {
    ARPEGGIO,
    SLIDE_UP,
    SLIDE_DOWN,
    SLIDE_TO_NOTE,
    VIBRATO,
    MASTER_VOLUME,
    ROUTINE,
    DELAY,
    PANNING,
    TIMBRE,
    VOLUME_SLIDE,
    JUMP,
    VOLUME,
    BREAK,
    CUT,
    SPEED,
};

typedef struct {
    uint32_t track;
    CellAt at;
    UgeCell cell;
    uint16_t period, target; /* the noise's period is NR43 */
    uint8_t note;
    uint8_t control; /* NRx4's trigger and length bits */
    uint8_t width;   /* of the noise: NR43_SEVEN_BIT or 0 */
    const UgeCell *table;
    uint32_t table_row;
} Channel;

typedef struct {
    Score *score;
    const Uge *uge;
    uint32_t order, row;
    uint8_t ticks_a_row, tick;
    uint8_t counter;              /* of all ticks, which gives arpeggios and vibrato their phase */
    uint8_t next_row, next_order; /* from 1, after a break or a jump */
    int32_t wave;
    Channel channels[TRACKER_CHANNELS];
} Player;

static uint16_t period_of(Player *player, const Channel *channel, int32_t note)
{
    if ((note < 0 || note >= NOTE_COUNT) && channel->track != TRACK_NOISE) {
        score_warn(player->score, channel->at,
                   "an arpeggio or a subpattern takes the note outside C-3 to B-8, so the nearest plays");
    }
    return note_period((uint32_t)MAX(note, 0));
}

/* The noise channel takes the low byte as a note. */
static void bend(Player *player, Channel *channel, uint32_t period, uint8_t control)
{
    if (channel->track == TRACK_NOISE) {
        period = note_noise((uint8_t)period) | channel->width;
    } else {
        channel->period = (uint16_t)period;
    }
    score_write_period(player->score, channel->track, period, control);
}

static void play_note(Player *player, const Channel *channel)
{
    if (channel->track == TRACK_WAVE) {
        score_write(player->score, TRACK_WAVE, NRX0, 0);
        score_write(player->score, TRACK_WAVE, NRX0, NR30_ON);
    }
    uint32_t period = channel->track == TRACK_NOISE ? channel->period & UINT8_MAX : channel->period;
    score_write_period(player->score, channel->track, period, channel->control);
}

static void load_wave(Player *player, uint8_t wave)
{
    player->wave = wave;
    score_load_wave(player->score, player->uge->waves[wave % UGE_WAVES]);
    score_write(player->score, TRACK_WAVE, NRX0, NR30_ON);
}

static void take_instrument(Player *player, Channel *channel)
{
    static const uint8_t kinds[TRACKER_CHANNELS] = {UGE_PULSE, UGE_PULSE, UGE_WAVE, UGE_NOISE};
    uint32_t track = channel->track;
    const UgeInstrument *instrument = &player->uge->instruments[kinds[track]][channel->cell.instrument - 1];
    if (track == TRACK_PULSE_1) {
        score_write(player->score, track, NRX0, instrument->sweep);
    } else if (track == TRACK_WAVE && instrument->wave != player->wave) {
        load_wave(player, instrument->wave);
    } else if (track == TRACK_NOISE) {
        channel->width = instrument->is_seven_bit ? NR43_SEVEN_BIT : 0;
        channel->period |= channel->width;
    }
    score_write(player->score, track, NRX1, instrument->length);
    score_write(player->score, track, NRX2, instrument->volume);
    channel->control = NRX4_TRIGGER | (instrument->has_length ? NRX4_LENGTH : 0);
    channel->table = instrument->has_table ? instrument->table : NULL;
    channel->table_row = 0;
}

static void slide_to_note(Player *player, Channel *channel, uint8_t speed)
{
    int32_t gap = channel->target - channel->period;
    channel->period = (uint16_t)(channel->period + MAX(-speed, MIN(gap, speed)));
    bend(player, channel, channel->period, channel->control);
    channel->control &= (uint8_t)~NRX4_TRIGGER;
}

static void set_timbre(Player *player, Channel *channel, uint8_t value)
{
    Score *score = player->score;
    if (channel->track == TRACK_WAVE) {
        load_wave(player, value);
        play_note(player, channel);
    } else if (channel->track == TRACK_NOISE) {
        score_write(score, TRACK_NOISE, NRX3,
                    (score_read(score, TRACK_NOISE, NRX3) & ~(uint32_t)NR43_SEVEN_BIT) | value);
    } else {
        score_write(score, channel->track, NRX1, value);
    }
}

/* The value's high digit is an envelope. */
static void set_volume(Player *player, Channel *channel, uint8_t value)
{
    Score *score = player->score;
    uint8_t volume = (uint8_t)(value << 4 | value >> 4);
    if (channel->track == TRACK_WAVE) {
        score_write(score, TRACK_WAVE, NRX2,
                    volume >= 0xA0   ? 0x20
                    : volume >= 0x50 ? 0x40
                    : volume         ? 0x60
                                     : 0);
        return;
    }
    uint32_t kept = channel->track == TRACK_NOISE ? 0 : score_read(score, channel->track, NRX2) & 0x0FU;
    score_write(score, channel->track, NRX2, volume | kept);
    play_note(player, channel);
}

static void slide_volume(Player *player, Channel *channel, uint8_t value)
{
    Score *score = player->score;
    /* NR32's unused bits read as ones. */
    int32_t level =
        (score_read(score, channel->track, NRX2) | (channel->track == TRACK_WAVE ? 0x9F : 0)) >> 4;
    level = MIN(MAX(level - (value & 0x0F), 0) + (value >> 4), 0x0F);
    score_write(score, channel->track, NRX2, (uint32_t)level << 4);
    score_write(score, channel->track, NRX4, NRX4_TRIGGER);
    play_note(player, channel);
}

static void cut(Player *player, const Channel *channel)
{
    score_write(player->score, channel->track, NRX2, 0);
}

static uint8_t checked_target(Player *player, const Channel *channel, UgeCell cell, uint32_t last)
{
    if (cell.value <= last) {
        return cell.value;
    }
    score_warn(player->score, channel->at,
               "effect %X%02X leads past the end, so it goes to the start instead", cell.effect, cell.value);
    return 1;
}

/* Those that happen once, as a row begins. */
static void run_setting(Player *player, Channel *channel, UgeCell cell)
{
    switch (cell.effect) {
    case MASTER_VOLUME:
        score_write(player->score, TRACK_MIXER, MIXER_VOLUME, cell.value);
        break;
    case PANNING:
        score_write(player->score, TRACK_MIXER, MIXER_PANNING, cell.value);
        break;
    case TIMBRE:
        set_timbre(player, channel, cell.value);
        break;
    case VOLUME_SLIDE:
        slide_volume(player, channel, cell.value);
        break;
    case JUMP:
        player->next_row = MAX(player->next_row, 1);
        player->next_order = checked_target(player, channel, cell, player->uge->order_count);
        break;
    case VOLUME:
        set_volume(player, channel, cell.value);
        break;
    case BREAK:
        player->next_row = checked_target(player, channel, cell, PATTERN_ROWS);
        break;
    case SPEED:
        player->ticks_a_row = cell.value;
        break;
    case ROUTINE:
        score_warn(player->score, channel->at,
                   "effect 6%02X calls a routine, which cannot be played, and is left out", cell.value);
        break;
    default:
        break;
    }
}

/* Those that happen at each of its other ticks. */
static void run_bend(Player *player, Channel *channel, UgeCell cell)
{
    if (cell.effect == SLIDE_UP || cell.effect == SLIDE_DOWN) {
        bend(player, channel,
             (uint16_t)(channel->period + (cell.effect == SLIDE_UP ? cell.value : -cell.value)), 0);
    } else if (cell.effect == VIBRATO) {
        uint32_t depth = player->counter & cell.value >> 4 ? 0 : cell.value & 0x0FU;
        bend(player, channel, note_period(channel->note) + depth, 0);
    }
}

static void run_arpeggio(Player *player, Channel *channel, UgeCell cell)
{
    if (cell.effect == ARPEGGIO && cell.value) {
        const int32_t steps[] = {cell.value & 0x0F, cell.value >> 4, 0};
        int32_t step = steps[(uint8_t)(player->counter - 1) % COUNT_OF(steps)];
        bend(player, channel, period_of(player, channel, channel->note + step), 0);
    }
}

/* A row of the table at every tick, in which every kind of effect happens at once. */
static void run_table(Player *player, Channel *channel)
{
    UgeCell cell = channel->table[channel->table_row];
    channel->table_row = cell.jump ? cell.jump - 1U : (channel->table_row + 1) % UGE_TABLE_ROWS;
    if (cell.note != NO_NOTE) {
        int32_t note = channel->note + cell.note - UGE_TABLE_SAME_NOTE;
        bend(player, channel,
             channel->track == TRACK_NOISE ? (uint8_t)note : period_of(player, channel, note),
             channel->control & NRX4_LENGTH);
    }
    run_arpeggio(player, channel, cell);
    run_bend(player, channel, cell);
    run_setting(player, channel, cell);
    if (cell.effect == CUT && player->tick == 0) {
        cut(player, channel);
    } else if (cell.effect == SLIDE_TO_NOTE || cell.effect == DELAY) {
        score_warn(player->score, channel->at,
                   "effect %X%02X cannot be played in a subpattern, and is left out", cell.effect,
                   cell.value);
    }
}

static void begin_row(Player *player, Channel *channel)
{
    const UgePattern *pattern = player->uge->orders[channel->track][player->order];
    UgeCell cell = channel->cell = pattern->rows[player->row];
    channel->at = (CellAt){pattern->number, player->row, channel->track};
    if (cell.note < NOTE_COUNT) {
        channel->note = cell.note;
        if (channel->track == TRACK_NOISE) {
            channel->period = note_noise(cell.note);
        } else if (cell.effect != SLIDE_TO_NOTE) {
            channel->period = note_period(cell.note);
        }
        channel->control &= (uint8_t)~NRX4_TRIGGER;
        if (cell.instrument) {
            take_instrument(player, channel);
        }
    } else if (cell.note != NO_NOTE) {
        score_warn(player->score, channel->at, "the note is outside C-3 to B-8, and is left out");
    }
    run_arpeggio(player, channel, cell);
    run_setting(player, channel, cell);
    if (cell.effect == CUT && cell.value == 0) {
        cut(player, channel);
    }
    if (cell.effect == SLIDE_TO_NOTE) {
        channel->target = note_period(channel->note);
    } else if (cell.note < NOTE_COUNT && cell.effect != DELAY) {
        play_note(player, channel);
    }
}

static void continue_row(Player *player, Channel *channel)
{
    UgeCell cell = channel->cell;
    if (cell.value == 0) {
        return;
    }
    run_arpeggio(player, channel, cell);
    run_bend(player, channel, cell);
    if (cell.effect == SLIDE_TO_NOTE) {
        slide_to_note(player, channel, cell.value);
    } else if (cell.effect == DELAY && cell.value == player->tick) {
        play_note(player, channel);
    } else if (cell.effect == CUT && cell.value == player->tick) {
        cut(player, channel);
    }
}

static void end_row(Player *player)
{
    uint32_t following = (player->order + 1) % player->uge->order_count;
    if (player->next_row) {
        player->row = player->next_row - 1U;
        player->order = player->next_order ? player->next_order - 1U : following;
        player->next_row = player->next_order = 0;
    } else if (++player->row == PATTERN_ROWS) {
        player->row = 0;
        player->order = following;
    }
}

void play_uge(Score *score, const Uge *uge)
{
    Player player = {.score = score, .uge = uge, .ticks_a_row = uge->ticks_a_row, .wave = NOT_FOUND};
    for (uint32_t track = 0; track < TRACKER_CHANNELS; track++) {
        player.channels[track].track = track;
    }
    score->tick_length = uge->timer_counts ? uge->timer_counts << 8 : TICK_OF_A_FRAME;
    /* Each time round has the phase of the first, so that the two can share their bytes. */
    for (uint32_t phase = 0; score_begin_row(score, player.order, player.row, &phase); end_row(&player)) {
        player.tick = 0;
        /* A table can keep moving the row's end. */
        uint32_t ticks = 0;
        do {
            player.counter = (uint8_t)phase++;
            for (Channel *channel = player.channels; channel < player.channels + TRACKER_CHANNELS;
                 channel++) {
                (player.tick == 0 ? begin_row : continue_row)(&player, channel);
                if (channel->table) {
                    run_table(&player, channel);
                }
            }
            score_end_tick(score);
        } while (++player.tick != player.ticks_a_row && ++ticks <= UINT8_MAX);
    }
}
