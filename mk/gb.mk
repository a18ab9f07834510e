# Game Boy code. A part's mk file makes an engine of gb/NAME with `GB_ENGINES += NAME`, and sets
# `NAME_LINK_FLAGS := --banked-wram` if that switches WRAM banks. The kit gets the linked program, and the
# objects too, for projects with C of their own.
# A library test is tests/roms/NAME.c, played by tests/roms/NAME.play in both cores on both models.

PACKAGES += sdcc sdcc-libraries
SDCC_FLAGS := -msm83 --std-c11 --opt-code-speed --i-code-in-asm --Werror --disable-warning 218 -I.
GBLINK := $(BUILD)/gblink
gb_objects = $(patsubst %,$(KIT)/%.rel,$(basename $(call sources,gb/$(1),*.[cs])))
GB_LIBRARY := $(call gb_objects,lib)

$(BUILD)/gb/%.rel: %.c
	@mkdir -p $(@D)
	sdcc $(SDCC_FLAGS) $(FILE_FLAGS) -Wp-MMD,$(@:.rel=.d),-MP,-MT,$@ -c $< -o $@

$(BUILD)/gb/%.rel: %.s $(call sources,gb,*.inc)
	@mkdir -p $(@D)
	sdasgb -gosw -I. $@ $<

# The assembler's .sym file names an object's statics.
$(KIT)/gb/%.rel: $(BUILD)/gb/gb/%.rel
	@mkdir -p $(@D)
	cp $< $(<:.rel=.sym) $(@D)

$(KIT)/include/%.h: %.h
	install -D -m 644 $< $@

$(GBLINK): $(patsubst %.c,$(BUILD)/host/%.o,$(wildcard tool/base/*.c tool/gb/link*.c) tool/gb/gblink/main.c \
		tool/gb/pack.c tool/gb/far.c tool/gb/header.c tool/gb/pack_report.c)
	$(CC) $(LDFLAGS) $^ $(HOST_LIBS) -o $@

# An object whose source has gone must go too: the kit links whatever it holds.
GB_STALE := $(filter-out $(call gb_objects,*),$(call sources,$(KIT)/gb,*.rel))
$(if $(GB_STALE),$(shell rm $(GB_STALE)))

define GB_ENGINE
$(KIT)/engines/$(1).gb: $(call gb_objects,$(1)) $(GB_LIBRARY) $(GBLINK)
	$(GBLINK) $($(1)_LINK_FLAGS) $$@ $(call gb_objects,$(1)) -- $(GB_LIBRARY)
KIT_FILES += $(KIT)/engines/$(1).gb
endef
$(foreach engine,$(GB_ENGINES),$(eval $(call GB_ENGINE,$(engine))))
KIT_FILES += $(GB_LIBRARY) $(patsubst %,$(KIT)/include/%,$(call sources,gb,*.h))

$(BUILD)/roms/%.gb: $(BUILD)/gb/tests/roms/%.rel $(GB_LIBRARY) $(GBLINK)
	$(GBLINK) --cartridge $@ $< -- $(GB_LIBRARY)

TESTS += $(patsubst tests/%.play,%,$(wildcard tests/roms/*.play))
$(BUILD)/results/roms/%: $(BUILD)/roms/%.gb test-needs
	$(RUN_TEST) tests/play-rom $< tests/roms/$*.play

# Only for the C that is still there: a file may have become assembly.
-include $(patsubst %.c,$(BUILD)/gb/%.d,$(call sources,gb tests/roms,*.c))
