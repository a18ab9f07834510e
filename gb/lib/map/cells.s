; Looking up cells and sites.
        .module cells
        .include "gb/lib/map/kernels.inc"

SITE_SIZE = 9

        .area   _DATA
_sites_box::
        .ds     4
_cell_asked::
        .ds     4

        .area   _CODE

; HL += A * BC. Clobbers A, BC.
multiply_add::
        srl     a
        jr      nc, 1$
        add     hl, bc
1$:     ret     z
        sla     c
        rl      b
        jr      multiply_add

; In: DE points at the table's Far. Out: A.
_cells_look_up::
        push    de
        ld      hl, #_map_header + MAP_COLUMNS
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      de, #3
        add     hl, de
        ld      a, l
        call    quarter
        ld      e, a
        ld      hl, #_cell_asked + 3
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      c, a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        ld      a, l
        call    quarter
        ld      l, a
        ld      h, d
        ld      a, e
        call    multiply_add
        ld      b, h
        ld      c, l
        pop     de
        call    _far_byte
        ld      hl, #_cell_asked
        bit     1, (hl)
        jr      z, 1$
        swap    a
1$:     bit     0, (hl)
        jr      z, 2$
        rrca
        rrca
2$:     and     a, #3
        ret

; A = HA / 4. Clobbers H.
quarter:
        .rept   2
        srl     h
        rra
        .endm
        ret

; In: A site. Out: A. 20 M-cycles for a site that has not changed.
_sites_find::
        push    af
        ld      hl, #_map_header + MAP_SITES
        call    far_open
        pop     af
        push    bc
        ld      c, a
        ld      b, #0
        .rept   SITE_SIZE
        add     hl, bc
        .endm
        ld      a, (_map_looks)
        add     a, c
        ld      e, a
        ld      a, (_map_looks + 1)
        adc     a, b
        ld      d, a
        ld      a, (_map_header + MAP_SITE_COUNT)
        sub     a, c
        jr      z, 3$
        ld      c, #SITE_SIZE
        ld      b, a
1$:     ld      a, (de)
        or      a, a
        jr      nz, 4$
2$:     inc     de
        ld      a, l
        add     a, c
        ld      l, a
        adc     a, h
        sub     a, l
        ld      h, a
        dec     b
        jr      nz, 1$
3$:     ld      l, #0xFF
        jr      6$
4$:     push    hl
        ld      a, (_sites_box + 1)
        cp      a, (hl)
        jr      c, 5$
        inc     hl
        ld      a, (_sites_box)
        cp      a, (hl)
        jr      z, 7$
        jr      nc, 5$
7$:     inc     hl
        ld      a, (_sites_box + 3)
        cp      a, (hl)
        jr      c, 5$
        inc     hl
        ld      a, (_sites_box + 2)
        cp      a, (hl)
        jr      z, 8$
        jr      c, 8$
5$:     pop     hl
        jr      2$
8$:     pop     hl
        ld      a, (_map_header + MAP_SITE_COUNT)
        sub     a, b
        ld      l, a
6$:     pop     de
        call    bank_set
        ld      a, l
        ret

PATCH_SIZE = 10
; In a PatchRun.
RUN_DATA = 0
RUN_AREA = 4
RUN_STEP = 6
RUN_INDEX = 7
RUN_COUNT = 8

; Jumps to `outside` unless the coordinate at `asked` is ANY_TILE, or within the patch at HL, whose start along
; that axis is at offset `start` and whose size is at `size`. Clobbers A, E, HL.
        .macro  check_axis asked, start, size, outside, ?inside
        ld      a, (asked + 1)
        inc     a
        jr      z, inside
        .rept   start
        inc     hl
        .endm
        ld      a, (asked)
        sub     a, (hl)
        ld      e, a
        inc     hl
        ld      a, (asked + 1)
        sbc     a, (hl)
        jr      nz, outside
        .rept   size - start - 1
        inc     hl
        .endm
        ld      a, e
        cp      a, (hl)
        jr      nc, outside
inside:
        .endm

; In: DE points at a Far, A count. Out: A. Clobbers all.
_patches_pass::
        push    de
        push    af
        ld      h, d
        ld      l, e
        call    far_open
        pop     af
        push    bc
        ld      b, a
        ld      c, #0
next_patch:
        push    hl
        check_axis _cell_asked, 0, 4, pass_patch
        pop     hl
        push    hl
        check_axis _cell_asked+2, 2, 5, pass_patch
        pop     hl
        jr      passed
pass_patch:
        pop     hl
        ld      de, #PATCH_SIZE
        add     hl, de
        inc     c
        dec     b
        jr      nz, next_patch
passed: pop     de
        call    bank_set
        ld      a, l
        ld      b, h
        pop     hl
        ld      (hl+), a
        ld      (hl), b
        ld      a, c
        ret

; Lays `patch_run` on the strip's planes. Clobbers all. 18 M-cycles for each tile of each plane.
_patch_lay_run::
        ld      hl, #_patch_run + RUN_DATA
        call    far_open
        push    bc
        ld_page d, PAGE_LOW
        call    lay_plane
        call    lay_plane
        ld      a, (_is_cgb)
        or      a, a
        call    nz, lay_plane
        pop     de
        jp      bank_set

; In: HL the first tile's byte, D the page. Out: both moved to the next plane. Clobbers A, BC, E.
lay_plane:
        push    hl
        ld      a, (_patch_run + RUN_STEP)
        ld      c, a
        ld      a, (_patch_run + RUN_INDEX)
        add     a, #STRIP_START
        ld      e, a
        ld      a, (_patch_run + RUN_COUNT)
        ld      b, #0
1$:     push    af
        ld      a, (hl)
        ld      (de), a
        add     hl, bc
        inc     e
        pop     af
        dec     a
        jr      nz, 1$
        ld      hl, #_patch_run + RUN_AREA
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        pop     bc
        add     hl, bc
        inc     d
        ret
