# build/kit/ holds all that the program needs beside itself: engine images, modules, default art, starters.

KIT_FILES += $(patsubst %,$(KIT)/%,$(shell find $(wildcard assets) /dev/null -type f))
KIT_FILES += $(patsubst games/%,$(KIT)/%,$(shell find $(wildcard games/starters) /dev/null -type f \
	-not -path '*/build/*' -not -name '*.sav'))

$(KIT)/assets/%: assets/%
	install -D -m 644 $< $@

$(KIT)/starters/%: games/starters/%
	install -D -m 644 $< $@

.PHONY: program
program: $(BUILD)/cartwright $(KIT_FILES)
