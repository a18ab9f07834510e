# make fuzz: runs tests/fuzz/targets.txt under libFuzzer, ASan and UBSan. ONLY='yaml script' runs some, and
# SECONDS_EACH=600 runs them longer. It is the build that the tests use, made again by clang.

FUZZED := $(BUILD)/fuzz
SECONDS_EACH := 30
FUZZ_FLAGS := -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth -fprofile-instr-generate -fcoverage-mapping

.PHONY: fuzz fuzzers
fuzz: fuzzers
	@tests/fuzz/run $(FUZZED) $(SECONDS_EACH) $(ONLY)

fuzzers: all
	@scripts/install-packages clang libclang-rt-dev llvm
	@$(MAKE) --silent CHECKED=$(FUZZED) CC=clang SANITIZE='$(SANITIZE) $(FUZZ_FLAGS)' \
		$(FUZZED)/fuzz $(FUZZED)/songs

# Following each comparison of pixels would take half of the time, and teach the fuzzer nothing.
$(addprefix $(FUZZED)/host/tool/,gfx/%.o gb/map%.o gb/sprite%.o text/font_sheet%o text/draw%o): \
	FILE_FLAGS = -fno-sanitize-coverage=trace-cmp

$(FUZZED)/fuzz: $(addprefix $(FUZZED)/host/tests/fuzz/,fuzz.o snes.o) $(FUZZED)/libcartwright.a | $(FUZZED)/kit
	$(CC) $(SANITIZE) -fsanitize=fuzzer -rdynamic $^ $(HOST_LIBS) -o $@

$(FUZZED)/songs: $(addprefix $(FUZZED)/host/tests/,fuzz/songs.o support/song_files.o) $(FUZZED)/libcartwright.a
	$(CC) $(SANITIZE) $^ $(HOST_LIBS) -o $@
