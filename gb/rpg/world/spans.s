; Searching a row's places where they lie in ROM (places.c).
        .module spans

SPAN_SIZE = 12
LAST_PAGE = 0x7F                ; of a bank, where a span may run on into the next

        .area   _CODE

; Moves a row past spans that do not hold a cell, and perhaps not past all of them. In: DE points at a SpanRow
; with some left, BC the cell's x. Clobbers all.
_spans_pass::
        push    de
        push    bc
        ld      hl, #4
        add     hl, de
        ld      a, (hl)
        ld      h, d
        ld      l, e
        pop     de
        push    af
        call    far_open
        pop     af
        push    bc
        ld      b, a            ; the count's low byte
        or      a, a
        jr      z, 3$
1$:     ld      a, h
        cp      a, #LAST_PAGE
        jr      z, 3$
        push    hl
        push    de
        ld      a, e
        sub     a, (hl)
        ld      e, a
        inc     hl
        ld      a, d
        sbc     a, (hl)
        ld      d, a
        inc     hl
        ld      a, e
        sub     a, (hl)
        inc     hl
        ld      a, d
        sbc     a, (hl)
        pop     de
        pop     hl
        jr      c, 3$
        ld      a, l
        add     a, #SPAN_SIZE
        ld      l, a
        jr      nc, 2$
        inc     h
2$:     dec     b
        jr      nz, 1$
3$:     pop     de
        call    bank_set
        ld      d, h
        ld      a, l
        pop     hl
        ld      (hl+), a
        ld      (hl), d
        inc     hl
        inc     hl
        inc     hl
        ld      (hl), b
        ret
