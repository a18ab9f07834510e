; far.h describes these. Each takes its last argument in A and X and the others from the C stack, and clobbers A, X,
; Y and cc65's temporaries. MVN is of no use here: it changes the data bank under the interrupt handler.

.p816
.smart
.importzp sreg
.import popax, popeax
.export _far_copy, _far_copy_adding, _far_fill
.exportzp far_source

.zeropage
far_source: .res 3
far_target: .res 3
count: .res 2
value: .res 2

.code
.macro pop_far place
    jsr popeax
    sta place
    stx place + 1
    lda sreg
    sta place + 2
.endmacro

pop_both:
    pop_far far_source
pop_target:
    pop_far far_target
    rts

; Keeps A and X in `value`, and pops a number of words into `count` as bytes.
pop_words:
    sta value
    stx value + 1
    jsr popax
    asl
    sta count
    txa
    rol
    sta count + 1
    rts

_far_copy:
    sta count
    stx count + 1
    jsr pop_both
    rep #$10
    ldy count
    bra @next
@copy:
    lda [far_source],y
    sta [far_target],y
@next:
    dey
    cpy #$FFFF
    bne @copy
    sep #$10
    rts

_far_copy_adding:
    jsr pop_words
    jsr pop_both
    rep #$30
    ldy count
    bra @next
@copy:
    lda [far_source],y
    clc
    adc value
    sta [far_target],y
@next:
    dey
    dey
    bpl @copy
    sep #$30
    rts

_far_fill:
    jsr pop_words
    jsr pop_target
    rep #$30
    ldy count
    lda value
    bra @next
@fill:
    sta [far_target],y
@next:
    dey
    dey
    bpl @fill
    sep #$30
    rts
