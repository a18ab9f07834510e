# make fuzz: runs each parser under libFuzzer, ASan and UBSan. ONLY='yaml script' runs some, and SECONDS_EACH=600
# runs them longer. It is the build that the tests use, made again by clang.

FUZZED := $(BUILD)/fuzz
SECONDS_EACH := 30

.PHONY: fuzz
fuzz: all
	@scripts/install-packages clang libclang-rt-dev
	@$(MAKE) --silent CHECKED=$(FUZZED) CC=clang \
		SANITIZE='$(SANITIZE) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth' $(FUZZED)/fuzz
	@tests/fuzz/run $(FUZZED) $(SECONDS_EACH) $(ONLY)

$(FUZZED)/fuzz: $(FUZZED)/host/tests/fuzz/fuzz.o $(FUZZED)/libcartwright.a | $(FUZZED)/kit
	$(CC) $(SANITIZE) -fsanitize=fuzzer -rdynamic $^ $(HOST_LIBS) -o $@
