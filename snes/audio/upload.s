.p816
.smart
.include "core/registers.inc"
.importzp ptr1, ptr2, far_source
.export _spc_send

.code
; Sends the bytes of the SoundBlock at A and X to the SPC700's boot ROM, which echoes the number of each.
; Clobbers A, X, Y and cc65's temporaries.
_spc_send:
    sta ptr1
    stx ptr1 + 1
    ldy #2
    lda (ptr1),y
    sta far_source + 2
    rep #$30
    lda (ptr1)
    sta far_source
    ldy #4
    lda (ptr1),y
    sta ptr2
    sep #$20
    ldy #0
@byte:
    lda [far_source],y
    sta APUIO1
    tya
    sta APUIO0
    iny
@wait:
    cmp APUIO0
    bne @wait
    cpy ptr2
    bne @byte
    sep #$10
    rts
