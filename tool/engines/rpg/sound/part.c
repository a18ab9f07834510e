/* Every `music` key of an RPG, and its `sounds`. Scripts ask game->sounds for their own songs. */
#include "engines/rpg/game.h"
#include "gb/lib/sound.h"
#include "gb/rpg/sound/soundtrack.h"
#include "sound/sounds.h"

_Static_assert((int)MOST_SONGS < (int)SAME_SONG, "no song has that number");

/* The scenes come first, in their own order. */
static const Field music_fields[] = {
    {"title", &schema_path, "The title screen's song.", false},
    {"win", &schema_path, "The win screen's song.", false},
    {"game_over", &schema_path, "The game-over screen's song.", false},
    {"battle", &schema_path, "The song of each encounter that names none.", false},
    {0},
};
_Static_assert(COUNT_OF(music_fields) == SCENE_COUNT + 2, "a key for each scene");

static const Field fields[] = {
    {"music", RECORD_OF(music_fields), "Songs that belong to no map, as .mod or .uge files.", false},
    {.schema = &sounds_schema},
    {0},
};
const Schema sound_schema = {.kind = SCHEMA_RECORD, .fields = fields};

static const Field map_fields[] = {
    {"music", &schema_path, "A .mod or .uge file, or off. Without it, whatever was playing goes on.", false},
    {0},
};
const Schema sound_map_schema = {.kind = SCHEMA_RECORD, .fields = map_fields};

static void declare(RpgGame *game)
{
    game->sounds = sounds_new(game->cx, game->settings);
}

static Blob *list_songs(RpgGame *game, const char *section, const YamlNode *fallback)
{
    Bytes songs = {0};
    YAML_EACH (entry, yaml_get(game->settings, section)) {
        const YamlNode *music = yaml_get(entry->value, "music");
        music = music ? music : fallback;
        bytes_u8(game->cx, &songs, music ? sounds_song_at(game->sounds, music) : SAME_SONG);
    }
    return pack_share(game->pack, "tables", "soundtrack", songs.items, songs.count);
}

static void pack(RpgGame *game)
{
    const YamlNode *music = yaml_get(game->settings, "music");
    Soundtrack soundtrack = {0};
    for (size_t scene = 0; scene < SCENE_COUNT; scene++) {
        soundtrack.scenes[scene] = sounds_song_at(game->sounds, yaml_get(music, music_fields[scene].key));
    }
    Blob *root = pack_root(game->pack, "soundtrack", &soundtrack, sizeof soundtrack, NULL);
    pack_link(root, offsetof(Soundtrack, maps), list_songs(game, "maps", NULL), 0);
    pack_link(root, offsetof(Soundtrack, encounters),
              list_songs(game, "encounters", yaml_get(music, "battle")), 0);
    sounds_pack(game->sounds, game->pack);
}

const RpgPart sound_part = {.declare = declare, .pack = pack};
