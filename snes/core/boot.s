; Power-on. C runs in native mode with 8-bit registers, the direct page at 0, and both bank registers at $80, where
; ROM is fast. Every routine that C calls leaves it so.

.p816
.smart
.include "core/registers.inc"
.importzp sp
.import _game_main, copydata, display_interrupt
.exportzp _object_self
.export __STARTUP__ : absolute = 1

C_STACK_TOP = $2000

.zeropage
_object_self: .res 2

.code
reset:
    sei
    clc
    xce
    jml $800000 + fast
fast:
    rep #$38
    ldx #$01FF
    txs
    lda #0
    tcd
    sep #$20
    phk
    plb
    stz NMITIMEN
    stz HDMAEN
    lda #1
    sta MEMSEL
    lda #$FF
    sta WRIO                ; bit 7 lets the beam's position be latched
    lda #FORCED_BLANK
    sta INIDISP

    ldx #OBSEL              ; twice each, since some take two bytes
clear_register:
    stz a:0,x
    stz a:0,x
    inx
    cpx #SETINI + 1
    bne clear_register
    lda #$80
    sta VMAIN

    ldx #0
    stx WMADDL
    stz WMADDL + 2
    stx OAMADDL
    ldx #zero
    stx A1T0L
    stz A1B0
    lda #DMAP_FIXED
    sta DMAP0
    lda #<WMDATA
    sta BBAD0
    ldx #C_STACK_TOP
    stx DAS0L
    lda #1
    sta MDMAEN

    ldx #128 * 4            ; every sprite below the screen, small, and at a positive X
    lda #240
hide_sprite:
    sta OAMDATA
    dex
    bne hide_sprite
    ldx #32
clear_high_table:
    stz OAMDATA
    dex
    bne clear_high_table

    ldx #C_STACK_TOP
    stx sp
    sep #$30
    jsr copydata
    jmp _game_main

interrupt:
    jml $800000 + display_interrupt
ignore:
    rti
zero:
    .byte 0

.segment "VECTORS"
    .res $30                ; the header, which the build fills in
    .word 0, 0, ignore, ignore, ignore, ignore, 0, interrupt
    .word 0, 0, ignore, 0, ignore, ignore, reset, ignore
