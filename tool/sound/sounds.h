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
/* The same for a path in game.yaml. NO_SONG for NULL and for `off`. */
uint8_t sounds_song_at(Sounds *sounds, const YamlNode *path);

/* Adds them all. The program must have the global `sound_tables`, as any has that calls gb/lib/sound.h. */
void sounds_pack(Sounds *sounds, Pack *pack);
