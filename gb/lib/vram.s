; Writing to VRAM at once (vram.h). A hook may not call vram_copy, whose counter is in HRAM.
        .module vram
        .include "gb/lib/hardware.inc"

        .area   _HRAM
eights: .ds     1

        .area   _CODE

; In: DE to, A value.
_vram_put::
        ld      b, a
        wait_for_vram
        ld      a, b
        ld      (de), a
        reti

; In: DE to, BC points at a Far; the offset and the size on the stack.
_vram_copy_far::
        ld      hl, #copy_to_vram
        jp      far_copy_through

; In: DE to, BC from, the size on the stack.
_vram_copy::
        push    bc
        ldhl    sp, #4
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
        call    copy_to_vram
        pop     hl
        pop     af
        jp      (hl)

; In: DE to, HL from, BC size. Out: DE past the bytes. Clobbers A, BC, HL.
copy_to_vram::
        ldh     a, (LCDC)
        add     a, a
        jp      nc, memory_copy
        push    de
        ld      d, h
        ld      e, l
        pop     hl
whole_pages:
        ld      a, b
        or      a, a
        jr      z, last_page
        dec     b
        ld      a, #32
        call    copy_eights
        jr      whole_pages
last_page:
        ld      a, c
        rrca
        rrca
        rrca
        and     a, #31
        call    nz, copy_eights
        ld      a, c
        and     a, #7
        jr      z, copied
        ld      c, a
last_bytes:
        wait_for_vram
        ld      a, (de)
        ld      (hl+), a
        inc     de
        dec     c
        jr      nz, last_bytes
copied: ld      d, h
        ld      e, l
        reti

; In: DE from, HL to, A how many times eight bytes. Keeps BC.
copy_eights:
        push    bc
next_eight:
        ldh     (eights), a
        copy_four
        copy_four
        ldh     a, (eights)
        dec     a
        jr      nz, next_eight
        pop     bc
        ret

; In: DE to, A value, the size on the stack.
_vram_fill::
        pop     hl
        pop     bc
        push    hl
        ld      h, d
        ld      l, e
        ld      e, a
fill_bytes:
        ld      a, c
        and     a, #3
        jr      z, fill_test
        wait_for_vram
        ld      (hl), e
        inc     hl
        dec     c
        jr      fill_bytes
fill_fours:
        wait_for_vram
        ld      a, e
        .rept   4
        ld      (hl+), a
        .endm
        ld      a, c
        sub     a, #4
        ld      c, a
        jr      nc, fill_test
        dec     b
fill_test:
        ld      a, b
        or      a, c
        jr      nz, fill_fours
        reti

; In: DE to, BC from, the count on the stack.
_vram_copy_down::
        ldhl    sp, #2
        ld      a, (hl)
        ld      h, d
        ld      l, e
        ld      d, b
        ld      e, c
        ld      b, a
next_row:
        wait_for_vram
        ld      a, (de)
        ld      (hl), a
        ei
        inc     de
        ld      a, l
        add     a, #32
        ld      l, a
        adc     a, h
        sub     a, l
        ld      h, a
        dec     b
        jr      nz, next_row
        pop     hl
        inc     sp
        jp      (hl)
