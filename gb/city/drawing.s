; The inner loops of the map screen (view.h), the minimaps (minimap_row.h) and their canvas.
        .module drawing
        .include "gb/city/layers.inc"
        .include "gb/lib/hardware.inc"

HDMA1 = 0xFF51

LOOKS_IN_LAYOUT = 10            ; offsetof(CityLayout, looks)
VIEW_COLUMNS = 23
SHADES = 64                     ; offsets in a MinimapPage
MASK = 130
ROW = 192

        .area   _HRAM
looks_left:
        .ds     1
kept_bits:
        .ds     1

        .area   _DATA
_view_tiles::
        .ds     VIEW_COLUMNS
_view_attributes::
        .ds     VIEW_COLUMNS

        .area   _CODE

; In: A count. Clobbers all.
_view_find_tiles::
        ldh     (looks_left), a
        ld      hl, #_city_layout + LOOKS_IN_LAYOUT
        call    far_open
        push    bc
        ld      b, h
        ld      c, l
        ld      hl, #_looks
        ld      de, #_view_tiles
1$:     ld      a, (hl+)
        push    hl
        ld      h, (hl)
        ld      l, a
        add     hl, hl
        add     hl, bc
        ld      a, (hl+)
        ld      (de), a
        ld      a, (hl)
        ld      hl, #VIEW_COLUMNS
        add     hl, de
        ld      (hl), a
        inc     de
        pop     hl
        inc     hl
        ldh     a, (looks_left)
        dec     a
        ldh     (looks_left), a
        jr      nz, 1$
        pop     de
        jp      bank_set

; In: DE points at a row of the map. Clobbers all.
_minimap_row_paint::
        ld      h, d
        ld      l, e
        ld      de, #_city_page + ROW
        ld      b, d
1$:     .rept   16
        ld      a, (hl+)
        and     a, #0x3F
        ld      c, a
        ld      a, (bc)
        ld      (de), a
        inc     e
        .endm
        jp      nz, 1$
        ret

; In: HL points at a value, B the mask, D the page. Out: A its shade; Z, or a jump to `none`, if it has
; none. Clobbers C.
        .macro  find_shade none
        ld      a, (hl+)
        and     a, b
        jr      z, none
        add     a, #3
        rra
        srl     a
        add     a, #SHADES
        ld      c, e
        ld      e, a
        ld      a, (de)
        ld      e, c
        or      a, a
        .endm

; The same, and puts it in the row at DE. Out: E one on, Z at the row's end.
        .macro  shade_cell ?bare
        find_shade bare
        jr      z, bare
        ld      (de), a
bare:   inc     e
        .endm

; In: C shade, DE points into the row. Clobbers A.
        .macro  put_shade
        ld      a, (de)
        push    hl
        ld      hl, #kept_bits
        and     a, (hl)
        pop     hl
        or      a, c
        ld      (de), a
        .endm

; In: DE points at the values, A whether they are a block's. Clobbers all.
_minimap_row_shade::
        ld      c, a
        ld      hl, #_city_page + MASK
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl)
        ldh     (kept_bits), a
        ld      h, d
        ld      l, e
        ld      de, #_city_page + ROW
        dec     c
        jp      z, next_block
next_cell:
        .rept   8
        shade_cell
        .endm
        jp      nz, next_cell
        ret
next_block:
        find_shade 1$
        jr      z, 1$
        ld      c, a
        put_shade
        inc     e
        put_shade
        dec     e
1$:     inc     l
        inc     e
        inc     e
        jr      nz, next_block
        ret

; In: DE points at a row of the map, which is showing. Clobbers all.
_minimap_row_moods::
        ld      h, d
        ld      l, e
        ld      de, #_city_page + ROW
next_mood:
        ld      a, (hl+)
        cp      a, #KIND_HOMES + 1
        jr      nc, 3$
1$:     xor     a, a
2$:     ld      (de), a
        inc     e
        jr      nz, next_mood
        ret
3$:     cp      a, #KIND_FIRST_BUILDING
        jr      nc, 4$
        ld      c, a
        and     a, #3
        jr      z, 2$
        push    de
        push    hl
        dec     hl
        use     LAYER_FLAGS
        ld      a, (hl)
        call    judge_lot
        pop     hl
        pop     de
        rrca
        rrca
        and     a, #0x3F
        add     a, #SHADES + 1
        ld      c, a
        ld      b, d
        use     LAYER_MAP
        ld      a, (bc)
        jr      2$
4$:     add     a, a            ; the rest of a building is like the cell above, or else to the left
        jr      c, 5$
        add     a, a
        jr      nc, 1$
        dec     e
        ld      a, (de)
        inc     e
        jr      2$
5$:     inc     e
        jr      nz, next_mood
        ret

; Copies pages from the start of the layer to that of VRAM, by general-purpose DMA. One tile takes 32 of the 80
; dots that wait_for_vram is sure of. In: A how many, from 1. Clobbers all.
_canvas_copy_rows::
        ld      b, a
        ld      de, #LAYER_PAGE << 8
1$:     ld      hl, #HDMA1
        ld      a, d
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      a, d
        sub     a, #LAYER_PAGE
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        wait_for_vram
        ld      (hl), a
        ei
        ld      a, e
        add     a, #16
        ld      e, a
        jr      nz, 1$
        inc     d
        dec     b
        jr      nz, 1$
        ret
