; Composing text in the ring (text.h).
        .module text
        .include "gb/lib/text.inc"

        .area   _PAGES
_text_ring::
        .ds     256

        .area   _DATA
_text_start::
        .ds     1
_text_end::
        .ds     1
_text_drawn_line::
        .ds     2
text_drawn::
        .ds     4
_text_arguments::
        .ds     16

        .area   _CODE

; Clobbers A, DE.
_text_clear::
        xor     a, a
        ld      (_text_drawn_line), a
        call    _text_add_code
        ld      (_text_start), a
        ret

; In: A code. Out: A is text_end. Clobbers DE.
_text_add_code::
        push    af
        ld      a, (_text_end)
        ld      e, a
        ld      d, #>_text_ring
        pop     af
        ld      (de), a
        ld      a, e
        inc     a
        ld      (_text_end), a
        ret

; In: DE points at the table's Far, A number. Clobbers all.
_text_add_drawn::
        ld      h, d
        ld      l, e
        ld      e, a
        ld      d, #0
        call    far_open
        push    bc
        .rept   4
        add     hl, de
        .endm
        call    far_open
        ld      a, (_text_start)
        ld      b, a
        ld      a, (_text_end)
        cp      a, b
        jr      nz, add_and_return
        call    add_text
        ld      d, h
        ld      e, l
        ld      hl, #text_drawn + 2
        ldh     a, (_rom_bank)
        ld      (hl+), a
        ldh     a, (_rom_bank + 1)
        ld      (hl), a
; In: DE points at a DrawnLine, and the bank to go back to is on the stack. Keeps BC.
text_take_drawn_line::
        ld      hl, #_text_drawn_line
        .rept   2
        ld      a, (de)
        ld      (hl+), a
        inc     de
        .endm
; The same, with DE at the next column.
text_keep_drawn::
        ld      hl, #text_drawn
        ld      (hl), e
        inc     hl
        ld      (hl), d
        pop     de
        jp      bank_set

; In: DE points at a Far, which may be null. Clobbers all.
_text_add::
        ld      h, d
        ld      l, e
        call    far_open
        push    bc
add_and_return:
        ld      a, h
        or      a, a
        call    nz, add_text
        pop     de
        jp      bank_set

; In: DE string. Clobbers all.
_text_add_string::
        ld      h, d
        ld      l, e
; In: HL text. Out: HL past its end. Clobbers all.
add_text:
        ld      a, (_text_end)
        ld      e, a
        ld      d, #>_text_ring
1$:     ld      a, (hl+)
        cp      a, #TEXT_LEAD
        jr      c, 3$
2$:     ld      (de), a
        inc     e
        jr      1$
3$:     ld      b, a
        dec     b
        cp      a, #TEXT_ARGUMENT
        jr      nc, 4$
        or      a, a
        jr      nz, 2$
4$:     ld      a, e
        ld      (_text_end), a
        inc     b
        ret     z
        push    hl
        call    add_argument
        pop     hl
        jr      add_text

; In: B an argument's code. Clobbers all.
add_argument:
        ld      a, b
        and     a, #3
        add     a, a
        add     a, a
        ld      c, a
        ld      b, #0
        ld      hl, #_text_arguments
        add     hl, bc
        push    hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        inc     hl
        ld      a, (hl)
        pop     hl
        cp      a, #>TEXT_NUMBER_BANK
        jr      z, _text_add_number
        ld      d, h
        ld      e, l
        jr      _text_add

; In: DE number. Clobbers all.
_text_add_number::
        ld      h, d
        ld      l, e
        ld      b, #0
        ld      a, h
        or      a, a
        jr      z, 1$
        ld      de, #-10000
        call    add_digit
        ld      de, #-1000
        call    add_digit
1$:     ld      de, #-100
        call    add_digit
        ld      de, #-10
        call    add_digit
        ld      a, l
        add     a, #'0
        jp      _text_add_code

; In: HL number, DE minus a power of ten, B not 0 once a digit has been added. Out: HL the remainder, B.
; Clobbers A, C, DE.
add_digit:
        ld      c, #-1
1$:     inc     c
        add     hl, de
        jr      c, 1$
        ld      a, l
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
        ld      a, b
        or      a, c
        ret     z
        ld      b, a
        ld      a, c
        add     a, #'0
        jp      _text_add_code
