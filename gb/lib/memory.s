; memcpy and memset, unrolled. SDCC's own take twice as long, and every copy of a struct goes through them.
        .module memory
        .area   _CODE

; In: DE to, BC from, the size on the stack. Out: BC to.
___memcpy::
_memcpy::
        ld      h, b
        ld      l, c
        push    hl
        ldhl    sp, #4
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
        push    de
        call    memory_copy
        pop     bc
        pop     hl
        pop     af
        jp      (hl)

; In: DE to, HL from, BC size. Out: DE and HL past the bytes. Clobbers A, BC. 7 M-cycles a byte.
memory_copy::
        srl     b
        rr      c
        jr      nc, 1$
        ld      a, (hl+)
        ld      (de), a
        inc     de
1$:     srl     b
        rr      c
        inc     b
        inc     c
        jr      c, 3$
        jr      4$
2$:     .rept   2
        ld      a, (hl+)
        ld      (de), a
        inc     de
        .endm
3$:     .rept   2
        ld      a, (hl+)
        ld      (de), a
        inc     de
        .endm
4$:     dec     c
        jr      nz, 2$
        dec     b
        jr      nz, 2$
        ret

; In: DE to, C value, the size on the stack. Out: BC to. 3 M-cycles a byte.
_memset::
        ld      a, c
        pop     hl
        pop     bc
        push    hl
        ld      h, d
        ld      l, e
        srl     b
        rr      c
        jr      nc, 1$
        ld      (hl+), a
1$:     srl     b
        rr      c
        inc     b
        inc     c
        jr      c, 3$
        jr      4$
2$:     ld      (hl+), a
        ld      (hl+), a
3$:     ld      (hl+), a
        ld      (hl+), a
4$:     dec     c
        jr      nz, 2$
        dec     b
        jr      nz, 2$
        ld      b, d
        ld      c, e
        ret
