; The layouts of display.h, and what a streamer may use. A streamer is called in the blank with 16-bit registers, and
; may clobber them all. It returns carry set if it left time over.

.struct Transfer
    control .word
    source .word
    bank .word
    size .word
    target .word
.endstruct

.struct Ppu
    bg1_x .word
    bg1_y .word
    bg2_x .word
    bg2_y .word
    tile_bases .byte
    layers .byte
    window_left .byte
    window_right .byte
    brightness .byte
    hdma .byte
.endstruct

.global _ppu, display_time_left, display_transfer

; Writes a word to a register that takes two bytes in turn. Needs an 8-bit A, and clobbers it.
.macro write_twice register, word
    lda word
    sta register
    lda word + 1
    sta register
.endmacro
