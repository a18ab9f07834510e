; The list of hardware sprites. All are 8×8, so that tiles can lie anywhere and flipped ones are shared. Only as much
; of the list as is in use is uploaded. These are called from C, and clobber A, X, Y and cc65's temporaries.

.p816
.smart
.include "core/registers.inc"
.importzp ptr1, ptr2, ptr3, ptr4, far_source, _object_self
.import popax
.import _display_top, _display_bottom
.export _oam_begin, _sprite_draw, _oam_end, _oam_buffer, _oam_upload_size

.struct Sprite
    middle_x .word
    middle_y .word
    depth .byte
    art .word
.endstruct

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

.zeropage
row_end: .res 2
rows_left: .res 2

.bss
_oam_buffer: .res 128 * 4
_oam_upload_size: .res 2
used: .res 2
used_before: .res 2
columns: .res 2
left: .res 2
frame: .res 1

.code
_oam_begin:
    stz used
    stz used + 1
    rts

; As sprite.h describes it: the frame is in A, and the shift on the C stack.
_sprite_draw:
    sta frame
    jsr popax
    sta left
    stx left + 1
    rep #$20
    ldy #Sprite::art
    lda (_object_self),y
    sta art
    ldy #LoadedArt::map + 2
    lda (art),y
    tax
    stx far_source + 2
    ldy #LoadedArt::columns
    lda (art),y
    sta WRMPYA              ; and the rows go to WRMPYB
    tax
    stx columns
    xba
    and #$FF
    sta rows_left
    asl
    asl
    eor #$FFFF              ; one less than its negative, as a sprite shows on the line after its Y
    clc
    ldy #Sprite::middle_y
    adc (_object_self),y
    clc
    adc _display_top
    sta cell_y
    ldx RDMPYL
    stx WRMPYA
    ldx frame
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
    adc left
    clc
    adc (_object_self)
    sta left
    rep #$10
    ldx used
    ldy #0
@row:
    tya
    clc
    adc columns
    adc columns
    sta row_end
    lda cell_y
    cmp _display_bottom
    bcc @visible
    cmp #$10000 - 7
    bcc @next_row
@visible:
    lda left
    sta cell_x
@cell:
    cmp #256
    bcs @skip
    lda [far_source],y
    cmp #$FFFF
    beq @skip
    cpx #128 * 4
    bcs @done
    adc base                ; carry is clear
    sta _oam_buffer + 2,x
    sep #$20
    lda cell_x
    sta _oam_buffer,x
    lda cell_y
    sta _oam_buffer + 1,x
    rep #$20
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
    cpy row_end
    bne @cell
@next_row:
    ldy row_end
    lda cell_y
    clc
    adc #8
    sta cell_y
    dec rows_left
    bne @row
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
