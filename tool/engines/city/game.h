/* A city project, read and checked. */
#pragma once

#include "gb/city/rules/layout.h"
#include "gfx/image.h"
#include "project/project.h"

typedef struct {
    const char *id, *name, *about;
    Location name_at, about_at;
    const uint8_t *map; /* NULL for a random one */
    int32_t funds;
    uint16_t year, goal;
    bool disasters;
} Scenario;

typedef struct {
    VEC(Scenario) scenarios; /* the last is "random" */
    Tariff tariff;
    Image tiles, sprites; /* without pixels after an error */
    Location tiles_at, sprites_at;
} CityGame;

extern const Schema city_schema;
/* As game.yaml and playtests write them. They end in NULL. */
extern const char *const kind_words[];
extern const char *const rank_words[];

const CityGame *city_game_load(Context *cx, const Project *project);
/* Reports a name that is not there. */
const Scenario *city_game_scenario(Context *cx, const CityGame *game, const char *id, Location at);
Tariff city_default_tariff(void);

/* The model is one set of globals. This starts a new city in them; `seed` is for the dice and a random map.
 */
void city_game_start(const CityGame *game, const Scenario *scenario, uint16_t seed);
/* The model's city, as the console would draw it. */
Image city_game_picture(Context *cx, const CityGame *game);

bool city_simulate(Context *cx, const Project *project, const char *subject, const Arguments *arguments);
