# A project's hooks include the tables of statements and words, by way of the engine's headers.
KIT_FILES += $(patsubst %,$(KIT)/include/%,$(call sources,gb,*.def))
$(KIT)/include/%.def: %.def
	install -D -m 644 $< $@
