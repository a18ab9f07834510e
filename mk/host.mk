# The host program, built twice: for use, and under ASan and UBSan for the tests.
# The parts add pkg-config names to LIBRARIES, which are linked in: loading each would cost a small command a tenth
# of its time. A library whose licence forbids that goes in SHARED_LIBRARIES, and one that only a module links in
# HEADER_LIBRARIES. One that pkg-config does not know goes in PLAIN_ARCHIVES, by its file's name.

CHECKED := $(BUILD)/checked
CFLAGS ?= -O2 -g
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
pkg_config = $(shell pkg-config $(1) 2>/dev/null)
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(call pkg_config,--cflags $(LIBRARIES) $(SHARED_LIBRARIES) $(HEADER_LIBRARIES)))
HOST_FLAGS = -std=c11 -D_GNU_SOURCE -I. -Itool -I$(BUILD)/generated $(LIBRARY_FLAGS)
# Their names are not exported, so a module's libraries keep their own zlib and the like.
ARCHIVES := $(PLAIN_ARCHIVES) \
	$(patsubst -l%,lib%.a,$(filter-out -lm,$(filter -l%,$(call pkg_config,--static --libs $(LIBRARIES)))))
HOST_LIBS := $(foreach name,$(ARCHIVES),-l:$(name) -Wl,--exclude-libs,$(name)) \
	-Wl,--as-needed $(call pkg_config,--libs $(SHARED_LIBRARIES)) -lm -pthread

# An engine's rules/ folder touches no hardware, and is part of the host program too.
PORTABLE_SOURCES := $(call sources,gb/*/rules snes/*/rules,*.c) gb/lib/random.c
PROGRAM_SOURCES := $(call sources,tool,main.c)
HOST_SOURCES := $(filter-out $(PROGRAM_SOURCES) $(MODULE_SOURCES),$(call sources,tool,*.c)) $(PORTABLE_SOURCES)
HOST_OBJECTS := $(HOST_SOURCES:%.c=$(BUILD)/host/%.o)
CHECKED_OBJECTS := $(HOST_SOURCES:%.c=$(CHECKED)/host/%.o)

# Commands, converters and engines are listed by their file names, so adding one touches no other file.
REGISTRY := $(BUILD)/generated/registry.h
listed = $(foreach name,$(sort $(1)),X($(name)))
define REGISTRY_TEXT
#define EACH_COMMAND(X) $(call listed,$(basename $(notdir $(wildcard tool/cli/commands/*.c))))
#define EACH_CONVERTER(X) $(call listed,$(basename $(notdir $(wildcard tool/cli/converters/*.c))))
#define EACH_ENGINE(X) $(call listed,$(patsubst tool/engines/%/engine.c,%,$(wildcard tool/engines/*/engine.c)))
#define EACH_RPG_PART(X) $(call listed,$(patsubst tool/engines/rpg/%/part.c,%,$(wildcard tool/engines/rpg/*/part.c)))
#define EACH_RPG_MAP_KEYS(X) $(call listed,$(RPG_MAP_KEYS))
#define EACH_RPG_START_KEYS(X) $(call listed,$(RPG_START_KEYS))
endef
ifneq ($(strip $(file <$(REGISTRY))),$(strip $(REGISTRY_TEXT)))
.PHONY: $(REGISTRY)
endif
$(REGISTRY): | $(BUILD)/generated
	$(file >$@,$(REGISTRY_TEXT))
$(BUILD)/generated:
	mkdir -p $@

$(BUILD)/host/%.o: %.c | $(REGISTRY)
	@mkdir -p $(@D)
	$(CC) $(HOST_FLAGS) $(WARNINGS) $(CFLAGS) $(FILE_FLAGS) -MMD -MP -c $< -o $@

$(CHECKED)/host/%.o: %.c | $(REGISTRY)
	@mkdir -p $(@D)
	$(CC) $(HOST_FLAGS) $(SANITIZE) $(FILE_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/libcartwright.a: $(HOST_OBJECTS)
$(CHECKED)/libcartwright.a: $(CHECKED_OBJECTS)
%/libcartwright.a:
	rm -f $@
	$(AR) qcsT $@ $^

# -rdynamic lets a module call back into the program.
$(BUILD)/cartwright: $(BUILD)/host/tool/cli/main.o $(HOST_OBJECTS)
	$(CC) $(LDFLAGS) -rdynamic $^ $(HOST_LIBS) -o $@

$(CHECKED)/cartwright: $(CHECKED)/host/tool/cli/main.o $(CHECKED_OBJECTS) | $(CHECKED)/kit
	$(CC) $(SANITIZE) -rdynamic $^ $(HOST_LIBS) -o $@

# A module keeps a large library out of the program's start-up. A part makes one of NAME.c with
# `MODULE_SOURCES += tool/.../NAME.c` and `NAME_LIBS := -l...`.
define MODULE
KIT_FILES += $(KIT)/modules/$(notdir $(1)).so
$(BUILD)/host/$(1).o: FILE_FLAGS := -fPIC
$(KIT)/modules/$(notdir $(1)).so: $(BUILD)/host/$(1).o
	@mkdir -p $$(@D)
	$$(CC) $$(LDFLAGS) -shared $$^ $($(notdir $(1))_LIBS) -o $$@
endef
$(foreach source,$(MODULE_SOURCES),$(eval $(call MODULE,$(basename $(source)))))

$(CHECKED)/kit:
	@mkdir -p $(@D)
	ln -sfn ../kit $@

-include $(shell find $(wildcard $(BUILD)/host $(CHECKED)/host) /dev/null -name '*.d')
