GB_ENGINES += $(if $(wildcard gb/rpg/main.c),rpg)
