; gb/rpg/rules/saves/loops.h on the console.
        .module saves_loops

; The pages of RECORD.
BATCH = 0x000
ITEMS = 0x100

        .area   _CODE

; In: DE to, A last, the shift on the stack. Clobbers all. 41 M-cycles a byte, or 15 for a zero.
_loops_merge_shifted::
        ld      l, a
        ld      h, #0
        add     hl, de
        inc     hl
        ld      e, a
        push    hl
        ldhl    sp, #4
        ld      b, (hl)
        pop     hl
        ; C is the bits of a rotated byte that belong in the next one.
        ld      c, #0
        ld      a, b
        or      a, a
        jr      z, 2$
1$:     scf
        rl      c
        dec     a
        jr      nz, 1$
2$:     ld      d, #>(_scratch + BATCH)
        ld      a, (de)
        or      a, a
        jr      z, 7$
        bit     2, b
        jr      z, 3$
        swap    a
3$:     bit     1, b
        jr      z, 4$
        rlca
        rlca
4$:     bit     0, b
        jr      z, 5$
        rlca
5$:     ld      d, a
        and     a, c
        or      a, (hl)
        ld      (hl-), a
        ld      a, d
        and     a, c
        xor     a, d
        or      a, (hl)
        ld      (hl), a
6$:     ld      a, e
        dec     e
        or      a, a
        jr      nz, 2$
        pop     hl
        inc     sp
        jp      (hl)
7$:     dec     hl
        jr      6$

; In: DE numbers, which is a page; A count. Clobbers all. 17 M-cycles a number.
_loops_pair_up::
        ld      h, #>(_scratch + BATCH)
        ld      l, a
1$:     dec     l
        ld      e, (hl)
        ld      c, l
        set     7, l
        ld      a, (hl)
        ld      (de), a
        ld      l, c
        jr      nz, 1$
        ret

; In: DE slots, A size, the holder on the stack. Out: BC. Clobbers all. 27 M-cycles a slot.
_loops_renumber::
        ld      c, a
        ldhl    sp, #2
        ld      b, (hl)
1$:     inc     de
        ld      a, (de)
        dec     de
        or      a, a
        jr      z, 2$
        ld      a, (de)
        ld      h, #>(_scratch + ITEMS)
        ld      l, a
        ld      l, (hl)
        inc     h
        ld      a, (hl)
        cp      a, b
        jr      nz, 2$
        ld      a, l
        ld      (de), a
        inc     de
        inc     de
        dec     c
        jr      nz, 1$
2$:     ld      b, d
        ld      c, e
        pop     hl
        inc     sp
        jp      (hl)
