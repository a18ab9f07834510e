RPG_MAP_KEYS += database
RPG_START_KEYS += database

$(BUILD)/bench-battle: $(patsubst %,$(BUILD)/host/tests/support/%.o,arena duel duel_laps)
