$(foreach root,$(BUILD) $(BUILD)/checked,$(root)/host/tool/engines/rpg/script/%.o $(root)/host/gb/rpg/rules/script/%.o): \
	FILE_FLAGS += -include tool/engines/rpg/script/pending.h
