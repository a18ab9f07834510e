# A starter's C includes the header that its build makes, so the linters need that built first.
C_STARTERS := gb snake torch
LINT_NEEDS += $(C_STARTERS:%=$(BUILD)/lint/starters/%/build/assets.h)
$(BUILD)/lint/starters/%/build/assets.h: games/starters/%/game.yaml | program
	rm -rf $(dir $(@D))
	$(BUILD)/cartwright new $* $(dir $(@D)) >/dev/null
	$(BUILD)/cartwright build $(dir $(@D)) >/dev/null
$(foreach name,$(C_STARTERS),$(eval \
	$(BUILD)/lint/games/starters/$(name)/%: FILE_FLAGS = -I$(BUILD)/lint/starters/$(name)/build))

# Snake's rules are tested on the host too.
$(BUILD)/checked/test-snake: $(BUILD)/checked/host/games/starters/snake/src/field.o
$(BUILD)/bench-cgames: $(BUILD)/host/tests/support/snake_bot.o

KIT_FILES += $(KIT)/include/gb/lib/hardware.inc
$(KIT)/include/gb/lib/hardware.inc: gb/lib/hardware.inc
	install -D -m 644 $< $@
