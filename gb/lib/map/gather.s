; Reading a run of tiles from one of a map's bands, which takes code in bank 0.
        .module gather
        .include "gb/lib/map/kernels.inc"

BAND_TOP = 4
BAND_PLANES = 6
FORM_SIZE = 6

        .area   _DATA
_gather_to::
        .ds     1
; A MapBand with this machine's planes alone.
band:   .ds     BAND_PLANES + FORM_SIZE

        .area   _HRAM
run_start:
        .ds     1
run_end:
        .ds     1
quadrant:
        .ds     1

        .area   _CODE

; Two tiles of each block. In: BC plane, DE to. Clobbers A, E, HL. 32 M-cycles a block.
        .macro  copy_pairs gap, ?again
again:  ld_page h, PAGE_NEXT
        ld      l, e
        ld      l, (hl)
        ld      h, #0
        add     hl, hl
        add     hl, hl
        add     hl, bc
        ld      a, (hl+)
        ld      (de), a
        inc     e
        .rept   gap
        inc     hl
        .endm
        ld      a, (hl)
        ld      (de), a
        inc     e
        ldh     a, (run_end)
        cp      a, e
        jr      nz, again
        .endm

; In: E row of blocks. Out: its band's bank is in, and HL points at the grid. Clobbers all.
open_band:
        ld      hl, #_map_header + MAP_BANDS
        call    far_open
        ld      b, h
        ld      c, l
        ld      d, #0
        add     hl, de
        ld      e, (hl)
        ld      hl, #_map_header + MAP_HEIGHT
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        inc     hl
        srl     h
        rr      l
        add     hl, bc
        ld      b, h
        ld      c, l
        ; A band takes 18 bytes.
        ld      h, d
        ld      l, e
        .rept   3
        add     hl, hl
        .endm
        add     hl, de
        add     hl, hl
        add     hl, bc
        ld      de, #band
        call    copy_six
        ld      a, (_is_cgb)
        or      a, a
        jr      z, 1$
        ld      bc, #FORM_SIZE
        add     hl, bc
1$:     call    copy_six
        ld      hl, #band
        jp      far_open

copy_six:
        .rept   6
        ld      a, (hl+)
        ld      (de), a
        inc     de
        .endm
        ret

; In: DE where the run starts along the strip, A the most tiles. Out: A how many.
_gather_run::
        ld      hl, #_rom_bank
        ld      c, (hl)
        inc     l
        ld      b, (hl)
        push    bc
        push    af
        ld      hl, #_strip + STRIP_LINE
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ; The line's low bit picks two of a block's tiles, and the start's says whether the first is skipped.
        and     a, #1
        ld      c, a
        ld      a, (_strip + STRIP_DOWN)
        or      a, a
        ld      a, e
        jr      nz, 1$
        sla     c
        push    hl
        ld      h, d
        ld      l, e
        pop     de
1$:     and     a, #1
        ld      b, a
        ld      a, (_gather_to)
        sub     a, b
        ldh     (run_start), a
        ld      a, c
        ldh     (quadrant), a
        ; HL is now the column and DE the row. Find their blocks, and the band.
        srl     h
        rr      l
        push    hl
        srl     d
        rr      e
        ld      d, b
        push    de
        call    open_band
        pop     de
        ld      c, d
        ; A column stops at the band's end.
        ld      a, (_strip + STRIP_DOWN)
        or      a, a
        ld      b, #0xFF
        jr      z, 4$
        ld      a, (band + BAND_TOP + 1)
        sub     a, e
        cp      a, #16
        jr      nc, 4$
        inc     a
        add     a, a
        sub     a, c
        ld      b, a
4$:     ld      a, (band + BAND_TOP)
        ld      d, a
        ld      a, e
        sub     a, d
        pop     de
        add     hl, de
        pop     de
        ld      e, a
        ld      a, d
        cp      a, b
        jr      c, 5$
        ld      a, b
5$:     push    af
        add     a, c
        inc     a
        and     a, #0xFE
        ld      c, a
        ldh     a, (run_start)
        add     a, c
        ldh     (run_end), a
        ld      a, (_map_header + MAP_WIDTH)
        ld      c, a
        ld      a, (_map_header + MAP_WIDTH + 1)
        ld      b, a
        inc     bc
        srl     b
        rr      c
        push    bc
        ld      a, e
        call    multiply_add
        pop     bc
        ld      a, (_strip + STRIP_DOWN)
        or      a, a
        jr      nz, 6$
        ld      bc, #1
        ; The blocks' numbers go in the spare end of another page.
6$:     ld_page d, PAGE_NEXT
        ldh     a, (run_start)
        ld      e, a
list_blocks:
        ld      a, (hl)
        ld      (de), a
        add     hl, bc
        inc     e
        inc     e
        ldh     a, (run_end)
        cp      a, e
        jr      nz, list_blocks

        ; The DMG has no attributes, and resident tiles have no high byte.
        ld_page d, PAGE_LOW
        ld      hl, #band + BAND_PLANES
        call    gather_plane
        ld_page d, PAGE_HIGH
        ld      hl, #band + BAND_PLANES + 2
        ld      a, (_map_form + FORM_LOADING)
        or      a, a
        call    nz, gather_plane
        ld_page d, PAGE_USES
        ld      hl, #band + BAND_PLANES + 4
        ld      a, (_is_cgb)
        or      a, a
        call    nz, gather_plane
        pop     hl
        pop     de
        call    bank_set
        ld      a, h
        ret

; In: D page, HL points at the plane's offset. Clobbers all.
gather_plane:
        ldh     a, (run_start)
        ld      e, a
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        or      a, b
        jr      z, zeros
        ld      hl, #band
        ldh     a, (quadrant)
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     add     hl, bc
        ld      b, h
        ld      c, l
        ld      a, (_strip + STRIP_DOWN)
        or      a, a
        jr      nz, down
        copy_pairs 0
        ret
down:   copy_pairs 1
        ret
zeros:  ld      h, d
        ld      l, e
        ldh     a, (run_end)
1$:     ld      (hl), b
        inc     l
        ld      (hl), b
        inc     l
        cp      a, l
        jr      nz, 1$
        ret
