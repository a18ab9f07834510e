; Putting the pen's columns in VRAM (text.h). One takes about three lines of the LCD, or four if it is set low.
        .module text_column
        .include "gb/lib/hardware.inc"
        .include "gb/lib/text.inc"

        .area   _DATA
_text_pen::
cell:   .ds     2
tile:   .ds     1
columns: .ds    1
text_shift::
        .ds     1
style:  .ds     1
text_next::
        .ds     1
text_rows::
        .ds     8

        .area   _CODE

; Clobbers all.
_text_end_line::
        ld      a, (text_shift)
        or      a, a
        ret     z
; Shows the pen's column, and begins the next. Clobbers all.
text_finish_column::
        ld      de, #text_rows
        call    put_column
        ld      hl, #text_shift
        ld      a, (hl)
        sub     a, #8
        ld      (hl), a
        ld      hl, #text_rows
        xor     a, a
        .rept   8
        ld      (hl+), a
        .endm
        ret

; In: A the line. Out: A. Clobbers all.
_text_copy_drawn::
        call    copy_drawn
        ld      a, b
        ret

; Out: B the columns that are left.
copy_drawn:
        ld      e, a
        ld      hl, #text_drawn
        call    far_open
        push    bc
        ld      a, (_text_drawn_line + 1)
        ld      b, a
        ld      c, e
        jr      2$
1$:     push    bc
        push    hl
        ld      d, h
        ld      e, l
        call    put_column
        pop     hl
        ld      bc, #8
        add     hl, bc
        pop     bc
        dec     b
        ldh     a, (LY)
        cp      a, c
        jr      c, 2$
        cp      a, #VBLANK_LINE
        jr      c, 3$
2$:     ld      a, b
        or      a, a
        jr      nz, 1$
3$:     ld      d, h
        ld      e, l
        ld      a, b
        ld      (_text_drawn_line + 1), a
        or      a, a
        jp      z, text_take_drawn_line
        jp      text_keep_drawn

; Shows a column, and moves the pen past it. In: DE its rows. Clobbers all.
put_column:
        ld      hl, #columns
        ld      a, (hl)
        or      a, a
        ret     z
        dec     (hl)
        call    show_column
        ld      hl, #cell
        inc     (hl)
        inc     b
        ld      a, b
        ld      (tile), a
        ret

; Clobbers all.
_text_show_column::
        ld      hl, #columns
        ld      a, (hl+)
        or      a, a
        ret     z
        ld      a, (hl)
        or      a, a
        ret     z
        ld      de, #text_rows
; In: DE rows. Out: B the last tile that it took. Clobbers all.
show_column:
        ld      a, (style)
        ld      c, a
        ld      a, (tile)
        swap    a
        ld      h, a
        and     a, #0xF0
        ld      l, a
        xor     a, h
        or      a, #0x80
        ld      h, a
        bit     SIGNED_BIT, c
        jr      z, 1$
        bit     3, h
        jr      nz, 1$
        set     4, h
1$:     bit     LOW_BIT, c
        jr      nz, show_low
        call    write_rows
        call    find_cell
        wait_for_vram
        ld      (hl), b
        reti

; Its two tiles must be neighbours in VRAM, which those on either side of the numbers' seam are not.
show_low:
        ld      a, l
        cp      a, #0xF0
        jr      nz, 2$
        ld      a, #0x8F
        bit     SIGNED_BIT, c
        jr      z, 1$
        ld      a, #0x97
1$:     cp      a, h
        jr      nz, 2$
        ld      hl, #tile
        inc     (hl)
        jr      show_column
2$:     call    blank_half
        call    write_rows
        call    blank_half
        call    find_cell
        ld      de, #32
        wait_for_vram
        ld      (hl), b
        add     hl, de
        inc     b
        ld      (hl), b
        reti

; Out: HL the pen's cell, B its tile. Clobbers A.
find_cell:
        ld      hl, #tile
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        ret

; In: HL in a tile. Out: HL four rows on. Clobbers A.
blank_half:
        wait_for_vram
        .rept   8
        ld      (hl+), a
        .endm
        reti

        .macro  take_two_rows
        ld      a, (de)
        ld      b, a
        inc     de
        ld      a, (de)
        ld      c, a
        inc     de
        wait_for_vram
        .endm

        .macro  two_in_ink
        take_two_rows
        ld      a, b
        ld      (hl+), a
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      (hl+), a
        .endm

; The wait leaves A at 0, which is the low plane of colour 2.
        .macro  two_dim
        take_two_rows
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        .endm

; In: DE rows, HL in a tile, C style. Out: HL eight rows on. Clobbers A, BC, DE.
write_rows:
        bit     DIM_BIT, c
        jr      nz, write_dim
        .rept   2
        two_in_ink
        ld      a, (de)
        ld      (hl+), a
        ld      (hl+), a
        ei
        inc     de
        .endm
        two_in_ink
        reti

write_dim:
        call    1$
1$:     .rept   2
        two_dim
        ei
        .endm
        ret
