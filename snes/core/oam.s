; The list of hardware sprites. All are 8×8, so that tiles can lie anywhere and flipped ones are shared. Only as much
; of the list as is in use is uploaded. These are called from C, and clobber A, X, Y and cc65's temporaries.

.p816
.smart
.include "core/registers.inc"
.importzp ptr1, ptr2, ptr3, ptr4, tmp1, tmp2, far_source
.import _display_top, _display_bottom
.export _oam_begin, _oam_add, _oam_end, _oam_buffer, _oam_upload_size, _oam_x, _oam_y, _oam_frame

.struct LoadedArt
    map .dword
    base .word
    columns .byte
    rows .byte
.endstruct

BELOW_THE_SCREEN = 240
art = ptr1
base = ptr2
cell_x = ptr3
cell_y = ptr4
columns_left = tmp1
rows_left = tmp2

.bss
_oam_buffer: .res 128 * 4
_oam_upload_size: .res 2
used: .res 2
used_before: .res 2
columns: .res 2
_oam_x: .res 2
_oam_y: .res 2
_oam_frame: .res 1

.code
_oam_begin:
    stz used
    stz used + 1
    rts

; Adds frame oam_frame of the LoadedArt at A and X, with its middle at oam_x and oam_y.
_oam_add:
    sta art
    stx art + 1
    ldy #LoadedArt::map + 2
    lda (art),y
    sta far_source + 2
    ldy #LoadedArt::columns
    lda (art),y
    sta columns
    sta WRMPYA
    iny
    lda (art),y
    sta rows_left
    sta WRMPYB
    rep #$20
    and #$FF
    asl
    asl
    eor #$FFFF              ; one less than its negative, as a sprite shows on the line after its Y
    clc
    adc _oam_y
    clc
    adc _display_top
    sta cell_y
    ldx RDMPYL
    stx WRMPYA
    ldx _oam_frame
    stx WRMPYB
    ldy #LoadedArt::base
    lda (art),y
    sta base
    lda RDMPYL
    asl
    adc (art)
    sta far_source
    lda columns
    asl
    asl
    eor #$FFFF
    sec
    adc _oam_x
    sta _oam_x
    rep #$10
    ldx used
    ldy #0
@row:
    lda _oam_x
    sta cell_x
    sep #$20
    lda columns
    sta columns_left
@cell:
    rep #$20
    lda cell_y
    clc
    adc #7
    cmp #224 + 7
    bcs @skip
    lda cell_y
    bmi @across
    cmp _display_bottom
    bcs @skip
@across:
    lda cell_x
    cmp #256
    bcs @skip
    cpx #128 * 4
    bcs @skip
    sta _oam_buffer,x
    lda cell_y
    sta _oam_buffer + 1,x
    lda [far_source],y
    cmp #$FFFF
    beq @skip
    adc base                ; carry is clear
    sta _oam_buffer + 2,x
    inx
    inx
    inx
    inx
@skip:
    iny
    iny
    lda cell_x
    clc
    adc #8
    sta cell_x
    sep #$20
    dec columns_left
    bne @cell
    dec rows_left
    rep #$20
    beq @done
    lda cell_y
    clc
    adc #8
    sta cell_y
    bra @row
@done:
    stx used
    sep #$30
    rts

; Hides what was in the last list and is not in this one, and asks for the upload.
_oam_end:
    rep #$30
    ldx used
    lda #BELOW_THE_SCREEN << 8
    bra @next
@hide:
    sta _oam_buffer,x
    inx
    inx
    inx
    inx
@next:
    cpx used_before
    bcc @hide
    stx _oam_upload_size
    lda used
    sta used_before
    sep #$30
    rts
