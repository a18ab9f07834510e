RPG_MAP_KEYS += database
RPG_START_KEYS += database
