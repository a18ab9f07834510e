# A test is a file or a folder, and is named by its path below tests/:
#   unit/NAME.c     a cmocka program, linked with the host code and tests/support/
#   errors/NAME/    a project, and in expected.txt what building it prints
#   games/NAME/     a project with playtests; each project under games/ is one too, as samples/NAME
#   cli/NAME.sh     a script that drives $CARTWRIGHT
# A benchmark is bench/NAME.sh; a bench/NAME.c is built for it as build/bench-NAME.

# A target cannot hold a space, and the checkout's own path may.
RESULTS := $(BUILD)/results
TESTS += $(patsubst tests/%.c,%,$(wildcard tests/unit/*.c)) \
	$(patsubst games/%/game.yaml,samples/%,$(wildcard games/*/game.yaml games/starters/*/game.yaml)) \
	$(patsubst tests/%/game.yaml,%,$(wildcard tests/games/*/game.yaml)) \
	$(patsubst tests/%.sh,%,$(wildcard tests/cli/*.sh)) \
	$(patsubst tests/%/expected.txt,%,$(wildcard tests/errors/*/expected.txt))
CHOSEN_TESTS := $(filter $(or $(ONLY),%),$(TESTS))
SUPPORT_OBJECTS := $(patsubst %.c,$(CHECKED)/host/%.o,$(wildcard tests/support/*.c))
RUN_TEST = @CARTWRIGHT="$(abspath $(CHECKED)/cartwright)" G_SLICE=always-malloc scripts/run-test "$(abspath $@)"

.PHONY: run-tests run-benches test-needs
test-needs: $(CHECKED)/cartwright $(KIT_FILES) $(TEST_NEEDS)

$(CHECKED)/test-%: $(CHECKED)/host/tests/unit/%.o $(SUPPORT_OBJECTS) $(CHECKED)/libcartwright.a | $(CHECKED)/kit
	$(CC) $(SANITIZE) -rdynamic $^ $(HOST_LIBS) -lcmocka -o $@

$(RESULTS)/unit/%: $(CHECKED)/test-% test-needs
	$(RUN_TEST) $<
$(RESULTS)/errors/%: test-needs
	$(RUN_TEST) tests/expect-errors tests/errors/$*
$(RESULTS)/games/%: test-needs
	$(RUN_TEST) tests/play-game tests/games/$*
$(RESULTS)/samples/%: test-needs
	$(RUN_TEST) tests/play-game games/$*
$(RESULTS)/cli/%: test-needs
	$(RUN_TEST) bash -euo pipefail tests/cli/$*.sh

run-tests: $(CHOSEN_TESTS:%=$(RESULTS)/%)
	@passed=$$(ls $(^:%=%.passed) /dev/null 2>/dev/null | grep -c passed); \
	echo "$$passed passed, $$(($(words $^) - passed)) failed"; \
	[ $$passed -eq $(words $^) ] && [ $$passed -gt 0 ]

$(BUILD)/bench-%: $(BUILD)/host/bench/%.o $(BUILD)/libcartwright.a
	$(CC) $(LDFLAGS) -rdynamic $(filter %.o,$^) $(filter %.a,$^) $(HOST_LIBS) -o $@

run-benches: program $(patsubst bench/%.c,$(BUILD)/bench-%,$(wildcard bench/*.c))
	@for name in $(filter $(or $(ONLY),%),$(basename $(notdir $(wildcard bench/*.sh)))); do \
		printf '\n== %s\n' $$name; \
		export CARTWRIGHT="$(abspath $(BUILD)/cartwright)" SCRATCH="$(abspath $(BUILD))/bench/$$name"; \
		rm -rf "$$SCRATCH" && mkdir -p "$$SCRATCH" && bash -euo pipefail bench/$$name.sh || exit 1; \
	done
