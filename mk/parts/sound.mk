GB_ENGINES += jukebox
RPG_MAP_KEYS += sound
