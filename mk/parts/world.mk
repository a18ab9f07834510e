$(BUILD)/bench-world: $(BUILD)/host/tests/support/map_run.o $(BUILD)/host/tests/support/mosaic.o
