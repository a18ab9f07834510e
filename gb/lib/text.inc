; What the assembly files need of text_codes.h and text.h.
TEXT_ARGUMENT = 8
TEXT_LEAD = 16
TEXT_FIRST_GLYPH = 32
FONT_PAGE_GLYPHS = 224
TEXT_NUMBER_BANK = 0x7FFF

DIM_BIT = 0
LOW_BIT = 1
SIGNED_BIT = 2
