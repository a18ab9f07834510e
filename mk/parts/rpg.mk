GB_ENGINES += rpg
