TEST_PACKAGES += time
PACKAGES += cc65 ffmpeg libxmp-dev libsndfile1-dev libsamplerate0-dev libjansson-dev
LIBRARIES += jansson

# The encoder's loops are written for the vectorizer.
VECTOR_FILES := kernel palette quantize tiles
$(foreach build,$(BUILD) $(BUILD)/checked,$(VECTOR_FILES:%=$(build)/host/tool/snes/%.o)): FILE_FLAGS := -O3

MODULE_SOURCES += tool/snes/sound_libraries.c
sound_libraries_LIBS := -lsndfile -lsamplerate -lxmp

# The runtime: linked, for most projects, and as a library with its headers, for those with C of their own.
# tool/engines/fmv/runtime.c gives cc65 the same options.
SNES_HEADERS := $(call sources,snes,*.h)
SNES_INCLUDES := $(call sources,snes,*.inc) $(BUILD)/snes/core/registers.inc $(BUILD)/snes/audio/rules/sound_layout.inc
SNES_OBJECTS := $(patsubst %,$(BUILD)/%.o,$(call sources,snes,*.[cs]))
KIT_FILES += $(addprefix $(KIT)/,snes/fmv.bin snes/boot.o snes/fmv.lib snes/cartridge.cfg $(SNES_HEADERS))

$(BUILD)/snes/%.inc: snes/%.h
	@mkdir -p $(@D)
	sed -nE 's/^#define (\w+) (0x[0-9A-F]+|[0-9]+)\b.*/\1 = \2/; T; s/0x/$$/; p' $< > $@

$(BUILD)/snes/%.c.o: snes/%.c $(SNES_HEADERS)
	@mkdir -p $(@D)
	cc65 -t none --cpu 65sc02 -Oirs -W error $< -o $(@:.o=.s)
	ca65 $(@:.o=.s) -o $@

$(BUILD)/snes/%.s.o: snes/%.s $(SNES_INCLUDES)
	@mkdir -p $(@D)
	ca65 -I snes -I $(BUILD)/snes $< -o $@

$(KIT)/snes/boot.o: $(BUILD)/snes/core/boot.s.o
	install -D -m 644 $< $@

$(KIT)/snes/fmv.lib: $(filter-out %/boot.s.o,$(SNES_OBJECTS))
	@mkdir -p $(@D)
	rm -f $@
	ar65 r $@ $^

$(KIT)/snes/fmv.bin: snes/cartridge.cfg $(KIT)/snes/boot.o $(KIT)/snes/fmv.lib
	@mkdir -p $(@D)
	ld65 -Ln $(@:.bin=.labels) -o $@ -C $^ none.lib

$(addprefix $(KIT)/,snes/cartridge.cfg $(SNES_HEADERS)): $(KIT)/%: %
	install -D -m 644 $< $@

# The starter's video is made here. games/starters/fmv/footage links to it.
FOOTAGE := $(KIT)/starters/fmv/footage/canyon.mp4
KIT_FILES += $(FOOTAGE)
$(BUILD)/footage: tool/footage/main.c
	@mkdir -p $(@D)
	$(CC) -std=c11 -O2 -ffast-math $< -lm -o $@
$(FOOTAGE): $(BUILD)/footage
	@mkdir -p $(@D)
	$< sound > $<.raw
	$< video | ffmpeg -v error -y -f rawvideo -pix_fmt rgb24 -s 384x288 -r 24 -i - -f s16le -ar 22050 -i $<.raw \
		-pix_fmt yuv420p -preset superfast -crf 20 -g 24 $@

# A project's C includes a header that its build makes. For the linters, this one stands in.
$(BUILD)/lint/tests/games/fmv-%: FILE_FLAGS := -Isnes -I$(BUILD)/snes
LINT_NEEDS += $(BUILD)/snes/project.h
$(BUILD)/snes/project.h:
	@mkdir -p $(@D)
	printf '#include "fmv.h"\n#define SPRITE_BIRD KIT_ART_COUNT\n' > $@

%/samples/starters/fmv %/games/fmv-rules %/cli/fmv-playback %/unit/fmv_console: \
	export LSAN_OPTIONS := suppressions="$(abspath tests/support/bsnes.leaks)":print_suppressions=0

$(BUILD)/bench-fmv_keys: $(patsubst %,$(BUILD)/host/tests/support/%.o,cpu65816 snes_bus fmv_soak)
