/* The songs and effects of a Game Boy game, for gb/lib/sound.h. An engine brings `sounds_schema` into its own
 * (a row `{.schema = &sounds_schema}`), and then:
 *
 *     Sounds *sounds = sounds_new(cx, project->settings);
 *     uint8_t theme = sounds_song_at(sounds, yaml_get(project->settings, "music"));
 *     sounds_pack(sounds, pack);
 */
#pragma once

#include "base/names.h"
#include "gb/pack.h"
#include "sound/song.h"

enum { MOST_SONGS = 254, MOST_OWN_EFFECTS = 240 };

typedef struct Sounds Sounds;

/* A record with the one key `sounds`. */
extern const Schema sounds_schema;

/* The kit's effects, and those of `sounds:` in the settings, which may be NULL. */
Sounds *sounds_new(Context *cx, const YamlNode *settings);
/* Their names, by number. */
const Names *sounds_effect_names(const Sounds *sounds);

/* The number of the song in a .mod or .uge file, which is read once however often it is asked for. NO_SONG
 * after an error. */
uint8_t sounds_song(Sounds *sounds, const char *path, Location named_at);
/* Whether a `music` key says `off`. */
bool sounds_is_off(const YamlNode *music);
/* The song that a path in game.yaml names. NO_SONG for NULL and for `off`. */
uint8_t sounds_song_at(Sounds *sounds, const YamlNode *path);

/* Their paths: song N is entry N - 1. */
const Names *sounds_song_files(const Sounds *sounds);

/* For previews. The seconds of a song are those until it first comes round again. */
const Song *sounds_song_data(const Sounds *sounds, uint8_t song);
uint32_t sounds_effect_frames(const Sounds *sounds, uint8_t effect);

/* Adds them all. */
void sounds_pack(Sounds *sounds, Pack *pack);
