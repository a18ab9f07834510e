GB_ENGINES += rpg
$(BUILD)/gb/gb/rpg/battle/%.rel: SDCC_FLAGS += -Dpanel_clear=fight_panel_clear
