; Measuring the ring's text, and drawing it a column of eight pixels at a time (text.h). A glyph takes about 300
; M-cycles.
        .module text_draw
        .include "gb/lib/hardware.inc"
        .include "gb/lib/text.inc"

        .area   _DATA
_text_font::
        .ds     17 * 4
spare:  .ds     1
fitted: .ds     1
last:   .ds     1               ; where in the ring to stop
late:   .ds     1               ; the line of the LCD at which to stop
page:   .ds     1               ; the font's page that is switched in
page_at: .ds    2

        .area   _CODE

; In: C page. Out: BC the bank that was in. Keeps DE and HL.
open_page:
        push    hl
        ld      a, c
        ld      (page), a
        add     a, a
        add     a, a
        ld      c, a
        ld      b, #0
        ld      hl, #_text_font
        add     hl, bc
        call    far_open
        ld      a, l
        ld      (page_at), a
        ld      a, h
        ld      (page_at + 1), a
        pop     hl
        ret

; In: E a place in the ring. Out: E past the code there; carry for a control code, or else A the glyph's advance,
; BC its number on its page, and HL the address of that advance. Clobbers D.
read_glyph:
        ld      d, #>_text_ring
        ld      c, #0
        ld      a, (de)
        inc     e
        cp      a, #TEXT_FIRST_GLYPH
        jr      nc, 1$
        sub     a, #TEXT_LEAD
        ret     c
        inc     a
        ld      c, a
        ld      a, (de)
        inc     e
1$:     sub     a, #TEXT_FIRST_GLYPH
        ld      d, a
        ld      hl, #page
        ld      a, (hl+)
        cp      a, c
        call    nz, open_page
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      c, d
        ld      b, #0
        add     hl, bc
        ld      a, (hl)
        ret

; In: A end. Out: A. Clobbers all.
_text_measure::
        ld      e, #255
        call    fit
        ld      a, (spare)
        cpl
        ret

; In: A width. Out: A. Clobbers all.
_text_fit::
        ld      e, a
        ld      a, (_text_end)
; In: A end, E width. Out: A where the glyphs stop fitting, and in `spare` the pixels left. Clobbers all.
fit:    ld      (last), a
        ld      a, e
        ld      (spare), a
        ld      c, #0
        call    open_page
        push    bc
        ld      a, (_text_start)
        ld      e, a
1$:     ld      a, e
        ld      hl, #fitted
        ld      (hl+), a
        cp      a, (hl)
        jr      z, 2$
        call    read_glyph
        jr      c, 2$
        ld      b, a
        ld      hl, #spare
        ld      a, (hl)
        sub     a, b
        jr      c, 2$
        ld      (hl), a
        jr      1$
2$:     pop     de
        call    bank_set
        ld      a, (fitted)
        ret

; In: A end, E the line. Clobbers all.
_text_draw::
        ld      (last), a
        ld      a, e
        ld      (late), a
        ld      c, #0
        call    open_page
        push    bc
next_glyph:
        ld      a, (text_next)
        ld      hl, #last
        cp      a, (hl)
        jr      z, drawn
        ld      e, a
        call    read_glyph
        ld      d, a
        ld      a, e
        ld      (text_next), a
        jr      c, next_glyph

        ; The rows are at the page + 224 + 8 * number, and HL holds the page + number.
        ld      e, d
        push    hl
        ld      h, b
        ld      l, c
        add     hl, hl
        add     hl, bc
        add     hl, hl
        add     hl, bc
        ld      c, #FONT_PAGE_GLYPHS
        add     hl, bc
        pop     bc
        add     hl, bc
        ld      a, (text_shift)
        ld      c, a
        add     a, e
        ld      (text_shift), a
        ld      d, h
        ld      e, l

        ld      a, c
        add     a, a
        add     a, c
        ld      c, a
        ld      b, #0
        ld      hl, #shifts
        add     hl, bc
        ld      a, (hl+)
        ld      c, a
        ld      a, (text_shift)
        cp      a, #8
        jr      nc, spills
        call    blend
        jr      check_time

spills: push    bc
        push    de
        push    hl
        call    blend
        call    text_finish_column
        pop     hl
        pop     de
        pop     bc
        ld      a, c
        cpl
        ld      c, a
        or      a, a
        call    nz, blend
        ld      a, (text_shift)
        cp      a, #8
        call    nc, text_finish_column
check_time:
        ldh     a, (LY)
        cp      a, #VBLANK_LINE
        jr      nc, next_glyph
        ld      hl, #late
        cp      a, (hl)
        jr      c, next_glyph
drawn:  pop     de
        jp      bank_set

; Adds a glyph's rows to the column, rotated and masked. In: DE the rows, C the mask, HL points at the address of
; the loop that rotates as needed. Clobbers A, B, DE, HL.
blend:  ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        push    hl
        ld      hl, #text_rows
        ld      b, #2
        ret

; Rotates right by `by` in the fewest cycles: each mask has a bit for the amounts that need that instruction.
        .macro  blend_loop by, ?again
again:
        .rept   4
        ld      a, (de)
        inc     de
        .ifne   0x38 & (1 << by)
        swap    a
        .endif
        .ifne   0x26 & (1 << by)
        rrca
        .endif
        .ifne   0x04 & (1 << by)
        rrca
        .endif
        .ifne   0xC8 & (1 << by)
        rlca
        .endif
        .ifne   0x40 & (1 << by)
        rlca
        .endif
        and     a, c
        or      a, (hl)
        ld      (hl+), a
        .endm
        dec     b
        jr      nz, again
        ret
        .endm

by_0:   blend_loop 0
by_1:   blend_loop 1
by_2:   blend_loop 2
by_3:   blend_loop 3
by_4:   blend_loop 4
by_5:   blend_loop 5
by_6:   blend_loop 6
by_7:   blend_loop 7

        .macro  shift_entry mask, loop
        .db     mask
        .dw     loop
        .endm
shifts: shift_entry 0xFF, by_0
        shift_entry 0x7F, by_1
        shift_entry 0x3F, by_2
        shift_entry 0x1F, by_3
        shift_entry 0x0F, by_4
        shift_entry 0x07, by_5
        shift_entry 0x03, by_6
        shift_entry 0x01, by_7
