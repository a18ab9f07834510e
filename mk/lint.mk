# lint: clang-format and clang-tidy on all code. typecheck: the compiler's strictest warnings and cppcheck
# on the source alone. Console code is checked as host C: its headers hide each compiler's own words.
# FILES='tool/base/%' narrows any of these.

ALL_CODE := $(filter $(or $(FILES),%),$(call sources,tool gb snes games tests bench,*.[ch]))
ALL_C := $(filter %.c,$(ALL_CODE))
SOURCE_C := $(filter-out tests/% bench/%,$(ALL_C))
LINTED := $(BUILD)/lint
CHECK_FLAGS = $(HOST_FLAGS) $(FILE_FLAGS)

.PHONY: lint typecheck checks format lint-packages check-format
lint typecheck: checks
	@:

# One make for both, since they need the same files built.
checks: lint-packages
	@$(MAKE) --silent --keep-going $(addprefix run-,$(filter lint typecheck,$(MAKECMDGOALS)))

lint-packages:
	@scripts/install-packages $(sort $(PACKAGES) $(TEST_PACKAGES) clang-format clang-tidy cppcheck)

format:
	@clang-format -i $(ALL_CODE)

check-format:
	clang-format --dry-run --Werror $(ALL_CODE)

.PHONY: run-lint run-typecheck
run-lint: check-format $(ALL_C:%=$(LINTED)/%.tidy)
	@echo "lint: $(words $(ALL_CODE)) files are clean"

$(LINTED)/%.tidy: % | $(REGISTRY) $(LINT_NEEDS)
	found=$$(clang-tidy --quiet $< -- $(CHECK_FLAGS) 2>&1) || { echo "$$found"; exit 1; }

run-typecheck: $(SOURCE_C:%=$(LINTED)/%.strict)
	@echo "typecheck: $(words $(SOURCE_C)) files are clean"

$(LINTED)/%.strict: % | $(REGISTRY) $(LINT_NEEDS)
	$(CC) $(CHECK_FLAGS) $(WARNINGS) -Werror -fsyntax-only $<
	cppcheck --quiet --error-exitcode=1 --std=c11 --enable=warning,performance,portability --inline-suppr \
		--library=gtk -D__GNUC__ $(filter -I% -D%,$(CHECK_FLAGS)) $<
