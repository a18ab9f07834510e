/* What the files that read the database's sections share. */
#pragma once

#include "engines/rpg/database/database.h"

enum { MOST_WEIGHT = 1000 };

/* As game.yaml writes them, by their enums. They end in NULL. */
extern const char *const item_type_names[], *const weapon_names[], *const skill_type_names[];
extern const char *const target_names[], *const first_names[], *const defeat_names[];

/* Each reads all of its section into the Database. They are listed in the order that they must run. */
void read_items(RpgGame *game);
void read_skills(RpgGame *game);
void read_levels(RpgGame *game);
void read_heroes(RpgGame *game);
void read_start(RpgGame *game);
void read_enemies(RpgGame *game);
void read_encounters(RpgGame *game);
void read_shops(RpgGame *game);
void read_random_fights(RpgGame *game);

/* Reads "2d6+1", "d4" or "3". No node, or a bad one, gives no dice. */
Dice read_dice(Context *cx, const YamlNode *node);
/* Sets those of the first `count` stats that the node gives. */
void read_stats(const YamlNode *node, uint8_t *stats, size_t count);
/* The thing that a node names. NOT_FOUND for no node, or after an error. */
int32_t read_reference(const RpgGame *game, SectionKind kind, const YamlNode *node);
/* A list, where one name may stand for a list of one. */
const YamlNode *read_list(Context *cx, const YamlNode *node);
/* Weights that add up to at most 255, exactly in proportion where that can be. All zeros is an error at `at`.
 */
void fit_weights(Context *cx, const uint32_t *weights, size_t count, uint8_t *fitted, Location at);

/* The keys of a type of item or skill, with spaces between. */
typedef struct {
    const char *type, *needs, *takes;
} TypeKeys;

/* The entry's settings, less the keys that its type has no use for. Reports those, and any that it lacks. */
const YamlNode *read_typed(Context *cx, const Entry *entry, const TypeKeys *keys);
