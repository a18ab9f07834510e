RPG_MAP_KEYS += database
RPG_START_KEYS += database

$(BUILD)/bench-battle: $(patsubst %,$(BUILD)/host/%.o,bench/battle $(addprefix tests/support/,arena duel duel_laps)) \
		$(BUILD)/libcartwright.a
	$(CC) $(LDFLAGS) -rdynamic $^ $(HOST_LIBS) -o $@
