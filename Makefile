# make          builds build/cartwright and its kit
# make demo     plays the sample game
# make test     runs every test; ONLY='unit/yaml errors/%' runs some
# make lint typecheck bench format clean
#
# Each file in mk/parts/ adds one part's packages, libraries and rules.

MAKEFLAGS += $(if $(filter 0,$(MAKELEVEL)),--jobs=$(shell nproc)) --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:
.DEFAULT_GOAL := all

BUILD := build
KIT := $(BUILD)/kit
sources = $(sort $(shell find $(wildcard $(1)) /dev/null -name '$(2)' -not -path '*/build/*'))

# What mk/parts/*.mk add to.
PACKAGES := gcc libc6-dev pkg-config libglib2.0-dev libutf8proc-dev libxxhash-dev libyaml-dev libpng-dev
TEST_PACKAGES := libcmocka-dev
LIBRARIES := libutf8proc yaml-0.1 libpng
SHARED_LIBRARIES := glib-2.0
HEADER_LIBRARIES :=
PLAIN_ARCHIVES :=
MODULE_SOURCES :=
KIT_FILES :=
TEST_NEEDS :=
LINT_NEEDS :=
TESTS :=
GB_ENGINES :=
RPG_MAP_KEYS :=
RPG_START_KEYS :=

include $(sort $(wildcard mk/parts/*.mk)) mk/gb.mk mk/host.mk mk/kit.mk mk/test.mk mk/lint.mk

.PHONY: all packages demo test bench clean

all: packages
	@$(MAKE) --silent program

packages:
	@scripts/install-packages $(sort $(PACKAGES))

demo: all
	@$(BUILD)/cartwright play games/lowtide

test:
	@scripts/install-packages $(sort $(PACKAGES) $(TEST_PACKAGES))
	@$(MAKE) --silent run-tests

bench:
	@scripts/install-packages $(sort $(PACKAGES) $(TEST_PACKAGES) hyperfine)
	@$(MAKE) --silent run-benches

clean:
	rm -rf $(BUILD)
