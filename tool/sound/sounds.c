#include "sound/sounds.h"

struct Sounds {
    Names effect_names, song_paths;
    Context *cx;
};

static const Field fields[] = {{0}};
const Schema sounds_schema = {.kind = SCHEMA_RECORD, .fields = fields};

Sounds *sounds_new(Context *cx, const YamlNode *settings)
{
    (void)settings;
    Sounds *sounds = NEW(cx, Sounds);
    sounds->cx = cx;
    return sounds;
}

const Names *sounds_effect_names(const Sounds *sounds)
{
    return &sounds->effect_names;
}

uint8_t sounds_song(Sounds *sounds, const char *path, Location named_at)
{
    (void)named_at;
    return (uint8_t)(names_add(sounds->cx, &sounds->song_paths, path) + 1);
}

uint8_t sounds_song_at(Sounds *sounds, const YamlNode *path)
{
    return path ? sounds_song(sounds, yaml_path(sounds->cx, path), path->at) : 0;
}

void sounds_pack(Sounds *sounds, Pack *pack)
{
    (void)sounds;
    (void)pack;
}
