#include "sound/sounds.h"

#include "base/files.h"
#include "gb/lib/sound.h"
#include "gb/lib/sound/format.h"
#include "sound/effect.h"

#include <glib.h>
#include <string.h>

struct Sounds {
    Context *cx;
    Names effect_names;
    Names song_files; /* by their absolute paths */
    VEC(Effect) effects;
    VEC(Song) songs; /* one that could not be read is empty */
};

static const Field fields[] = {
    {"sounds", TABLE_OF(&effect_schema, MOST_OWN_EFFECTS),
     "Sound effects, by name. The kit's are menu, step, door, hit, miss, heal, coin and level.", false},
    {0},
};
const Schema sounds_schema = {.kind = SCHEMA_RECORD, .fields = fields};

static void add_effects(Sounds *sounds, const YamlNode *settings)
{
    YAML_EACH (entry, yaml_get(settings, "sounds")) {
        uint32_t number = names_add(sounds->cx, &sounds->effect_names, entry->key);
        if (number == sounds->effects.count) {
            VEC_PUSH(sounds->cx, &sounds->effects, (Effect){0});
        }
        sounds->effects.items[number] = effect_build(sounds->cx, entry->value);
    }
}

Sounds *sounds_new(Context *cx, const YamlNode *settings)
{
    Sounds *sounds = NEW(cx, Sounds);
    sounds->cx = cx;
    const Source *source = source_read(cx, kit_path(cx, "assets/sounds/effects.yaml"), NOWHERE);
    const YamlNode *kit = source ? yaml_parse(cx, source) : NULL;
    add_effects(sounds, kit ? schema_check(cx, kit, &sounds_schema, "effects.yaml") : NULL);
    add_effects(sounds, settings);
    return sounds;
}

const Names *sounds_effect_names(const Sounds *sounds)
{
    return &sounds->effect_names;
}

const Names *sounds_song_files(const Sounds *sounds)
{
    return &sounds->song_files;
}

uint8_t sounds_song(Sounds *sounds, const char *path, Location named_at)
{
    Context *cx = sounds->cx;
    uint32_t number =
        names_add(cx, &sounds->song_files, mem_own(cx, g_canonicalize_filename(path, NULL), g_free));
    if (number == sounds->songs.count) {
        Song song = {0};
        if (number < MOST_SONGS) {
            song_load(cx, path, named_at, &song);
        } else if (number == MOST_SONGS) {
            diag_error(cx, named_at, "a game has at most %d songs", MOST_SONGS);
        }
        VEC_PUSH(cx, &sounds->songs, song);
    }
    return sounds->songs.items[number].data.count ? (uint8_t)(number + 1) : NO_SONG;
}

bool sounds_is_off(const YamlNode *music)
{
    return g_ascii_strcasecmp(yaml_text(music, ""), "off") == 0;
}

uint8_t sounds_song_at(Sounds *sounds, const YamlNode *path)
{
    const char *file = sounds_is_off(path) ? NULL : yaml_path(sounds->cx, path);
    return file ? sounds_song(sounds, file, path->at) : NO_SONG;
}

const Song *sounds_song_data(const Sounds *sounds, uint8_t song)
{
    return &sounds->songs.items[song - 1];
}

uint32_t sounds_effect_frames(const Sounds *sounds, uint8_t effect)
{
    return sounds->effects.items[effect].frames;
}

static Blob *pack_effects(const Sounds *sounds, Pack *pack, size_t count)
{
    Blob *table = pack_add(pack, "tables", "sounds", NULL, count * sizeof(EffectEntry));
    EffectEntry *entries = pack_data(table);
    for (size_t i = 0; i < count; i++) {
        const Effect *effect = &sounds->effects.items[i];
        entries[i] = (EffectEntry){.track = effect->track, .priority = effect->priority};
        pack_link(table, i * sizeof(EffectEntry) + offsetof(EffectEntry, commands),
                  pack_share(pack, "sounds", sounds->effect_names.list.items[i], effect->commands.items,
                             effect->commands.count),
                  0);
    }
    return table;
}

/* The console changes songs in an interrupt, where there is time for one copy and no more. */
static void pack_song(const Sounds *sounds, Pack *pack, Blob *table, size_t index)
{
    const Bytes *data = &sounds->songs.items[index].data;
    if (data->count == 0) {
        return;
    }
    Blob *blob =
        pack_share(pack, "music", path_name(sounds->song_files.list.items[index]), data->items, data->count);
    SongHeader header;
    memcpy(&header, data->items, sizeof header);
    Music *music = (Music *)pack_data(table) + index;
    *music = (Music){.song = (uint8_t)(index + 1), .tick = header.tick, .channels = header.channels};
    pack_link(table, index * sizeof(Music) + offsetof(Music, waves), blob, sizeof header);
    for (size_t track = 0; track < TRACK_COUNT; track++) {
        music->tracks[track].voice =
            (Voice){.wait = 1, .port = (uint8_t)(FIRST_PORT + track * TRACK_REGISTERS)};
        pack_link(table,
                  index * sizeof(Music) + offsetof(Music, tracks[0].voice.at) + track * sizeof(SongVoice),
                  blob, (size_t)header.starts[track].banks * BANK_SIZE + header.starts[track].offset);
    }
    music->tracks[TRACK_MIXER].voice.registers[MIXER_VOLUME] = FULL_VOLUME;
    music->tracks[TRACK_MIXER].voice.registers[MIXER_PANNING] = ALL_PANNED_CENTRE;
}

void sounds_pack(Sounds *sounds, Pack *pack)
{
    SoundTables tables = {
        .song_count = (uint8_t)MIN(sounds->songs.count, MOST_SONGS),
        .effect_count = (uint8_t)MIN(sounds->effects.count, KIT_SOUNDS + MOST_OWN_EFFECTS),
    };
    Blob *root = pack_root(pack, "sound_tables", &tables, sizeof tables, NULL);
    pack_link(root, offsetof(SoundTables, effects), pack_effects(sounds, pack, tables.effect_count), 0);
    if (tables.song_count > 0) {
        Blob *songs = pack_add(pack, "tables", "music", NULL, tables.song_count * sizeof(Music));
        pack_link(root, offsetof(SoundTables, songs), songs, 0);
        for (size_t i = 0; i < tables.song_count; i++) {
            pack_song(sounds, pack, songs, i);
        }
    }
}
