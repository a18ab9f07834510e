# A project's hooks include the tables of statements and words, by way of the engine's headers.
KIT_FILES += $(patsubst %,$(KIT)/include/%,$(call sources,gb,*.def))
$(KIT)/include/%.def: %.def
	install -D -m 644 $< $@

# `check` keeps sets of states with BuDDy. Its shared library would bring C++'s into every start-up.
PACKAGES += libbdd-dev
TEST_PACKAGES += graphviz
PLAIN_ARCHIVES += libbdd.a

# The names that building its project would define.
%/tests/games/scripts/hooks/visits.c.tidy: FILE_FLAGS += -DVARIABLE_visits=0 -DITEM_charm=0 -DFLAG_blessed=0
