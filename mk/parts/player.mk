PACKAGES += retroarch-dev libretro-gambatte libretro-mgba libretro-bsnes-mercury-balanced libmgba-dev
%/emulator/libretro.o %/emulator/libretro.c.tidy %/emulator/libretro.c.strict: \
	FILE_FLAGS = -DCORE_FOLDER='"/usr/lib/$(shell $(CC) -print-multiarch)/libretro"'

MODULE_SOURCES += tool/emulator/stepper.c
stepper_LIBS := -lmgba

PROBE := $(BUILD)/tests/probe
TEST_PACKAGES += sdcc
TEST_NEEDS += $(PROBE).gb
$(PROBE).gb: tests/playtest/probe.s
	@mkdir -p $(@D)
	sdasgb -o $(PROBE).rel $<
	sdldgb -n -j -m -i $(PROBE).ihx $(PROBE).rel
	makebin -Z -yc -yt 0x1b -ya 1 $(PROBE).ihx $@
	awk '$$1 == "DEF" && $$2 ~ /^[a-z]/ && $$2 !~ /^[ls]_/ { print "00:" substr($$3, 3), $$2 }' $(PROBE).noi > $(PROBE).sym

PACKAGES += libsdl2-dev
TEST_PACKAGES += xvfb xauth xdotool
MODULE_SOURCES += tool/player/window.c
window_LIBS := -lSDL2

# Each file in this folder adds playtest commands to the RPG.
RPG_DRIVERS := tool/engines/rpg/play/drivers
%/rpg/play/driver.o %/rpg/play/driver.c.tidy %/rpg/play/driver.c.strict: FILE_FLAGS = \
	-D'EACH_RPG_DRIVER(X)=$(subst $() ,,$(call listed,$(basename $(notdir $(wildcard $(RPG_DRIVERS)/*.c)))))'
$(BUILD)/host/tool/engines/rpg/play/driver.o $(BUILD)/checked/host/tool/engines/rpg/play/driver.o: $(RPG_DRIVERS)
