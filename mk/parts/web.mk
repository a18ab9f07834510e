# `cartwright export web` fetches its emulator when it is first run, so making the kit needs no Node.
PACKAGES += libarchive-dev
MODULE_SOURCES += tool/publish/archive.c
archive_LIBS := -larchive

KIT_FILES += $(KIT)/LICENSE
$(KIT)/LICENSE: LICENSE
	install -D -m 644 $< $@

TEST_PACKAGES += unzip $(if $(shell command -v npm),,npm)

# `make test-web` plays an export in Chromium, and runs the editors' grammars in VS Code's TextMate engine.
# Its screenshots stay in build/web-test/.
WEB_TEST := $(BUILD)/web-test
$(WEB_TEST)/node_modules: tests/web/package.json tests/web/package-lock.json
	install -D -m 644 -t $(@D) $^
	cd $(@D) && npm ci --silent --ignore-scripts

.PHONY: test-web
test-web: all
	@scripts/install-packages chromium $(if $(shell command -v npm),,npm)
	@$(MAKE) --silent $(WEB_TEST)/node_modules
	CARTWRIGHT="$(abspath $(BUILD)/cartwright)" SCRATCH="$(abspath $(WEB_TEST))" NODE_PATH=$(WEB_TEST)/node_modules \
		node --test --test-concurrency=1 $(wildcard tests/web/*.test.js)
