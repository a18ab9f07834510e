PACKAGES += ffmpeg

# The encoder's loops are written for the vectorizer.
VECTOR_FILES := kernel palette quantize tiles
$(foreach build,$(BUILD) $(BUILD)/checked,$(VECTOR_FILES:%=$(build)/host/tool/snes/%.o)): FILE_FLAGS := -O3
