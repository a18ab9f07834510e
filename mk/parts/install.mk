# make install, make uninstall   take PREFIX and DESTDIR
# make deb                       writes build/cartwright_VERSION_ARCH.deb
# The program finds its kit beside itself, so both go in lib/cartwright, and bin/ gets a link.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*CARTWRIGHT_VERSION "\(.*\)"/\1/p' tool/cli/version.h)
MANUALS := $(addprefix $(BUILD)/manuals/,man bash zsh)
TEST_NEEDS += $(MANUALS) $(BUILD)/cartwright
TEST_PACKAGES += groff-base zsh

$(BUILD)/manual: $(BUILD)/host/tool/manual/main.o $(BUILD)/libcartwright.a
	$(CC) $(LDFLAGS) $^ $(HOST_LIBS) -o $@

# Completion offers the starters that the kit holds.
$(MANUALS): $(BUILD)/manual $(patsubst games/%,$(KIT)/%,$(wildcard games/starters/*/game.yaml))
	@mkdir -p $(@D)
	$< $(@F) > $@

.PHONY: manuals install uninstall deb
install deb: manuals

manuals: all
	@$(MAKE) --silent $(MANUALS)

install:
	scripts/install $(BUILD) '$(DESTDIR)$(PREFIX)'

uninstall:
	scripts/install --remove '$(DESTDIR)$(PREFIX)'

deb:
	@scripts/install-packages dpkg-dev
	scripts/make-deb $(BUILD) $(VERSION)
