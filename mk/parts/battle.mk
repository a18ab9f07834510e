RPG_MAP_KEYS += database
RPG_START_KEYS += database

$(BUILD)/bench-battle: $(patsubst %,$(BUILD)/host/%.o,bench/battle tests/support/arena tests/support/duel) \
		$(BUILD)/libcartwright.a
	$(CC) $(LDFLAGS) -rdynamic $^ $(HOST_LIBS) -o $@
