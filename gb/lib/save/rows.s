; The inner loops of battery.c.
        .module save_rows

        .area   _DATA
_battery_differs::
        .ds     2

        .area   _CODE

; In: DE from, on a multiple of 16; BC points at a SaveSum; 1 to 64 rows of 16 bytes on the stack.
; Clobbers all. 15 M-cycles a byte.
_battery_sum_rows::
        push    bc
        ldhl    sp, #4
        ld      a, (hl)
        push    af
        ld      h, b
        ld      l, c
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        pop     af
1$:     push    af
        .rept   16
        ld      a, (de)
        inc     e
        add     a, c
        ld      c, a
        jr      nc, . + 3
        inc     b
        add     hl, bc
        jr      nc, . + 3
        inc     hl
        .endm
        dec     e
        inc     de
        pop     af
        dec     a
        jp      nz, 1$
        ld      d, h
        ld      e, l
        pop     hl
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        pop     hl
        pop     af
        jp      (hl)

; As far_copy, of up to 255 whole rows, to a multiple of 16. Clobbers all. 5.3 M-cycles a byte.
_battery_copy_rows::
        ld      hl, #1$
        jp      far_copy_through
1$:     ld      a, b
        or      a, c
        ret     z
        swap    a
        ld      c, a
2$:     .rept   15
        ld      a, (hl+)
        ld      (de), a
        inc     e
        .endm
        ld      a, (hl+)
        ld      (de), a
        inc     de
        dec     c
        jr      nz, 2$
        ret

; As far_copy, but it compares. Unless battery_differs is set already, it becomes the address of the first byte
; that differs. Clobbers all. 12 M-cycles a byte.
_battery_compare_bytes::
        ld      hl, #1$
        jp      far_copy_through
1$:     ld      a, (_battery_differs + 1)
        or      a, a
        ret     nz
        srl     b
        rr      c
        inc     b
        inc     c
        jr      c, 3$
        jr      4$
2$:     ld      a, (de)
        cp      a, (hl)
        jr      nz, 5$
        inc     de
        inc     hl
3$:     ld      a, (de)
        cp      a, (hl)
        jr      nz, 5$
        inc     de
        inc     hl
4$:     dec     c
        jr      nz, 2$
        dec     b
        jr      nz, 2$
        ret
5$:     ld      hl, #_battery_differs
        ld      (hl), e
        inc     hl
        ld      (hl), d
        ret
