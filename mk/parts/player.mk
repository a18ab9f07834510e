PACKAGES += retroarch-dev libretro-gambatte libretro-mgba libretro-bsnes-mercury-balanced libmgba-dev
%/emulator/libretro.o %/emulator/libretro.c.tidy %/emulator/libretro.c.strict: \
	FILE_FLAGS = -DCORE_FOLDER='"/usr/lib/$(shell $(CC) -print-multiarch)/libretro"'

MODULE_SOURCES += tool/emulator/stepper.c
KIT_FILES += $(KIT)/modules/stepper.so
$(KIT)/modules/stepper.so: $(BUILD)/host/tool/emulator/stepper.o
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) -shared $^ -lmgba -o $@
$(BUILD)/host/tool/emulator/stepper.o: FILE_FLAGS = -fPIC
