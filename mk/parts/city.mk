GB_ENGINES += city
city_LINK_FLAGS := --banked-wram

# A new city project gets the kit's own art, to paint maps with in Tiled and to redraw.
CITY_ART := $(addprefix $(KIT)/starters/city/art/,tiles.png tiles.tsx sprites.png)
KIT_FILES += $(CITY_ART)
$(CITY_ART): $(KIT)/starters/city/art/%: assets/city/%
	install -D -m 644 $< $@
