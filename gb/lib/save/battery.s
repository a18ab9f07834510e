; battery.h on the console. In C, finding a block took 1,400 M-cycles, and here it takes 130.
        .module battery

RAMG = 0x0000
RAMB = 0x4000
RAMG_ON = 0x0A
SAMPLE = 128

        .area   _DATA
_battery_cursor::
        .ds     4
left:   .ds     2               ; bytes that the call has yet to do
_battery_verdict::
        .ds     1

        .area   _CODE

; In: BC the size of the whole call. Clobbers HL.
begin:  ld      hl, #left
        ld      (hl), c
        inc     hl
        ld      (hl), b
        ret

; Switches in the cursor's block, and moves the cursor past as much of `left` as lies there.
; Out: Z, with battery RAM off, if nothing was left. Else HL points at BC bytes. Keeps DE.
next_piece:
        ld      hl, #left
        ld      a, (hl+)
        or      a, (hl)
        jr      nz, 1$
        ld      (RAMG), a
        ret
1$:     push    de
        ld      hl, #_battery_cursor
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        rrca
        rrca
        and     a, #0x3F
        ld      b, a
        inc     b
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)
        sub     a, c
2$:     add     a, c
        dec     b
        jr      nz, 2$
        ; A is the block, of which a bank has eight.
        ld      b, a
        rlca
        swap    a
        and     a, #0x0F
        ld      (RAMB), a
        ld      a, #RAMG_ON
        ld      (RAMG), a
        ld      a, d
        and     a, #3
        ld      d, a
        ld      a, b
        rlca
        rlca
        and     a, #0x1C
        or      a, d
        or      a, #0xA0
        ld      h, a
        ld      l, e
        push    hl
        ; BC becomes the rest of the block, or `left` if that is less.
        xor     a, a
        sub     a, e
        ld      c, a
        ld      a, #4
        sbc     a, d
        ld      b, a
        ld      hl, #left
        ld      a, (hl+)
        sub     a, c
        ld      e, a
        ld      a, (hl)
        sbc     a, b
        jr      nc, 3$
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl+)
        ld      c, a
        xor     a, a
        ld      e, a
3$:     ld      (hl-), a
        ld      (hl), e
        call    move_cursor
        pop     hl
        pop     de
        or      a, h
        ret

; In: BC what to add to its `at`. Clobbers A, HL.
move_cursor:
        ld      hl, #_battery_cursor
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        ld      a, (hl)
        adc     a, b
        ld      (hl), a
        ret

; In: DE to, BC size. Clobbers all. 7 M-cycles a byte.
_battery_read::
        call    begin
1$:     call    next_piece
        ret     z
        call    memory_copy
        jr      1$

; In: DE from, BC size. Clobbers all. 7 M-cycles a byte.
_battery_write::
        call    begin
1$:     call    next_piece
        ret     z
        push    de
        ld      d, h
        ld      e, l
        pop     hl
        call    memory_copy
        ld      d, h
        ld      e, l
        jr      1$

; In: DE points at a SaveSum, BC size. Clobbers all. 12 M-cycles a byte.
_battery_sum::
        call    begin
1$:     call    next_piece
        ret     z
        call    count_rows
        push    de
        push    af
        push    hl
        ld      h, d
        ld      l, e
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        pop     de
        pop     af
2$:     push    af
        .rept   16
        ld      a, (de)
        inc     e
        add     a, c
        ld      c, a
        jr      nc, . + 3
        inc     b
        add     hl, bc
        .endm
        dec     e
        inc     de
        pop     af
        dec     a
        jp      nz, 2$
        ld      d, h
        ld      e, l
        pop     hl
        push    hl
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        pop     de
        jp      1$

; In: BC up to a block's bytes, in whole rows. Out: A rows.
count_rows:
        ld      a, b
        or      a, c
        swap    a
        ret

; In: DE points at a Far, BC size. Clobbers all. 5.6 M-cycles a byte.
_battery_write_far::
        call    open_far
        push    bc
1$:     call    next_piece
        jr      z, close_far
        call    count_rows
        ld      c, a
        push    de
        ld      d, h
        ld      e, l
        pop     hl
2$:     .rept   15
        ld      a, (hl+)
        ld      (de), a
        inc     e
        .endm
        ld      a, (hl+)
        ld      (de), a
        inc     de
        bit     7, h
        call    nz, next_bank
        dec     c
        jr      nz, 2$
        ld      d, h
        ld      e, l
        jr      1$

; In: the ROM bank to go back to on the stack.
close_far:
        pop     de
        jp      bank_set

; In: DE points at a Far, BC size. Out: its bank is in, DE its address, BC the bank that was in.
open_far:
        call    begin
        ld      h, d
        ld      l, e
        call    far_open
        ld      d, h
        ld      e, l
        ret

; In: HL past the end of the ROM bank. Out: HL the same byte, in the next. Clobbers A.
next_bank:
        push    de
        ldh     a, (_rom_bank)
        ld      e, a
        ldh     a, (_rom_bank + 1)
        ld      d, a
        inc     de
        call    bank_set
        pop     de
        res     7, h
        set     6, h
        ret

; In: DE points at a Far, BC size, the gap on the stack. Clobbers all. 52 M-cycles a key.
_battery_pass_same_keys::
        call    open_far
        push    bc
1$:     call    next_piece
        jr      z, 5$
        .rept   2
        srl     b
        rr      c
        .endm
        ; C counts the keys, with 0 for 256. DE is to be in battery RAM, and HL in ROM.
        push    de
        ld      d, h
        ld      e, l
        ldhl    sp, #6
        ld      b, (hl)
        pop     hl
2$:     .rept   4
        ld      a, (de)
        cp      a, (hl)
        jr      nz, 4$
        inc     de
        inc     hl
        .endm
        ld      a, l
        add     a, b
        ld      l, a
        jr      nc, 3$
        inc     h
3$:     bit     7, h
        call    nz, next_bank
        dec     c
        jr      nz, 2$
        ld      d, h
        ld      e, l
        jr      1$
        ; The cursor goes back over the keys that were left in the piece.
4$:     xor     a, a
        ld      (RAMG), a
        sub     a, c
        ld      c, a
        ld      b, #0xFF
        .rept   2
        sla     c
        rl      b
        .endm
        call    move_cursor
5$:     pop     de
        call    bank_set
        pop     hl
        inc     sp
        jp      (hl)

; Out: A. Clobbers all. 9 M-cycles a byte.
_battery_count_repeats::
        ld      bc, #SAMPLE
        call    begin
        call    next_piece
        ld      bc, #SAMPLE / 2 * 256
        jr      2$
1$:     ld      a, (hl+)
        cp      a, (hl)
        jr      nz, 2$
        inc     c
2$:     ld      a, (hl+)
        cp      a, (hl)
        jr      nz, 3$
        inc     c
3$:     dec     b
        jr      nz, 1$
        call    next_piece
        ld      a, c
        ret
