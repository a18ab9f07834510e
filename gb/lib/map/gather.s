; Reading a map's bands and sites, which takes code in bank 0.
        .module gather
        .include "gb/lib/map/kernels.inc"

; In a Gather.
GATHER_START = 6
GATHER_DOWN = 8
GATHER_PLANES = 10
; In a Map, and the size of a MapSite.
MAP_SITE_COUNT = 13
MAP_SITES = 22
SITE_SIZE = 9

        .area   _DATA
_gather::
        .ds     16
_sites_box::
        .ds     4

        .area   _HRAM
run_end:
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

_gather_run::
        ld      hl, #_gather
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        call    _bank_switch
        push    bc
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        push    de
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl)
        ldh     (run_end), a
        pop     hl
        ; The blocks' numbers go in the spare end of another page.
        ld_page d, PAGE_NEXT
list_blocks:
        ld      a, (hl)
        ld      (de), a
        add     hl, bc
        inc     e
        inc     e
        ldh     a, (run_end)
        cp      a, e
        jr      nz, list_blocks

        ld_page d, PAGE_LOW
        ld      hl, #_gather + GATHER_PLANES - 1
        ld      a, (hl+)
next_plane:
        push    af
        ld      a, (_gather + GATHER_START)
        ld      e, a
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        push    hl
        or      a, a
        jr      z, zeros
        ld      a, (_gather + GATHER_DOWN)
        or      a, a
        jr      nz, down
        copy_pairs 0
        jr      plane_done
down:   copy_pairs 1
        jr      plane_done
zeros:  ld      h, d
        ld      l, e
        ldh     a, (run_end)
1$:     ld      (hl), b
        inc     l
        ld      (hl), b
        inc     l
        cp      a, l
        jr      nz, 1$
plane_done:
        pop     hl
        inc     d
        pop     af
        dec     a
        jr      nz, next_plane
        pop     de
        jp      bank_set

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
