; The checksum of saves (battery.h).
        .module save_sum
        .area   _CODE

; In: DE from, on a multiple of 16; BC points at a SaveSum; 1 to 64 rows of 16 bytes on the stack.
; Clobbers all. About 17 M-cycles a byte.
_battery_sum_rows::
        push    bc
        ldhl    sp, #4
        ld      a, (hl)
        add     a, a
        add     a, a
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
        .rept   4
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
        jr      nz, 1$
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
