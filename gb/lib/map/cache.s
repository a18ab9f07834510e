; The tiles in view, for a map that has more than VRAM holds: a hash table of slots, with a count of uses for
; each. A slot that falls out of use keeps its tile until another needs the room.
        .module cache
        .include "gb/lib/hardware.inc"
        .include "gb/lib/map/kernels.inc"

MAP_BANK = 1
RING_SIZE = 20 * 32
SLOTS = 216
SLOT_TO_MAP_BYTE = 167
SLOT_0_ADDRESS = 0x8000 + SLOT_TO_MAP_BYTE * 16
; A view has up to 440 tiles, so one slot's count can pass 255. This much of it is then carried aside, which
; leaves too few for a second slot to do the same.
CARRIED = 192

        .area   _DATA
_clock_offsets::
        .ds     16 * 3
_animated_tiles::
        .ds     1
last_taken:
        .ds     1
carrying:
        .ds     1
_cache_prompt::
        .ds     1
_cache_bottoms_first::
        .ds     1
_map_behind::
        .ds     1

        .area   _HRAM
left:   .ds     1

        .area   _CODE

_cache_clear::
        ld      hl, #_scratch
        xor     a, a
        ld      (carrying), a
        ld      (last_taken), a
        ld      (_map_behind), a
        ld      b, #5 * 256 / 8
1$:     .rept   8
        ld      (hl+), a
        .endm
        dec     b
        jr      nz, 1$
        ret

; In: A slot.
_cache_reload::
        ld      l, a
        ld_page h, PAGE_LOW
        ld      e, (hl)
        inc     h
        ld      d, (hl)
; In: A slot, DE tile.
_cache_upload::
        ld      b, d
        ld      c, e
        call    upload
; Brings back the bank of the map's C, which alone calls this file.
leave:  ld      de, #MAP_BANK
        jp      bank_set

; Loads a tile now if it is one of the strip's first, and else lists it. Takes what upload takes.
upload_or_put_off:
        ld      hl, #_cache_prompt
        inc     (hl)
        dec     (hl)
        jr      z, 1$
        dec     (hl)
        jr      upload
1$:     ld      e, a
        ld      hl, #_map_behind
        inc     (hl)
        ldh     a, (left)
        ld      l, a
        ld      a, (_strip + STRIP_COUNT)
        sub     a, l
        add     a, #STRIP_START
        ld      l, a
        ld_page h, PAGE_NEXT
        ld      (hl), e
        ld      a, (_cache_bottoms_first)
        or      a, a
        ret     z
        ld      a, e
        call    find_picture
        set     3, l
        set     2, l
        ld      a, e
        add     a, #12
        ld      e, a
        jp      nc, last_four
        inc     d
        jp      last_four

; In: A slot, BC tile. Leaves the tile's bank in. Clobbers all.
upload: call    find_picture
        copy_four
        copy_four
        copy_four
last_four:
        copy_four
        ret

; In: A slot, BC tile. Out: HL the slot's address, and DE the picture's, whose bank is in. Clobbers A, BC.
find_picture:
        swap    a
        ld      l, a
        and     a, #0x0F
        ld      h, a
        xor     a, l
        ld      l, a
        ld      de, #SLOT_0_ADDRESS
        add     hl, de
        push    hl
        ld      a, b
        or      a, a
        jr      nz, 2$
        ld      a, (_animated_tiles)
        ld      e, a
        ld      a, c
        cp      a, e
        jr      nc, 2$
        ld      hl, #_clock_offsets - 2
1$:     inc     hl
        inc     hl
        cp      a, (hl)
        inc     hl
        jr      nc, 1$
        add     a, (hl)
        ld      c, a
        inc     hl
        ld      a, (hl)
        adc     a, b
        ld      b, a
        ; A bank holds 1,024 tiles, and a list that takes several starts at the start of the first.
2$:     ld      a, b
        and     a, #3
        swap    a
        ld      d, a
        ld      a, c
        swap    a
        ld      e, a
        and     a, #0x0F
        or      a, d
        ld      d, a
        ld      a, e
        and     a, #0xF0
        ld      hl, #_map_form
        add     a, (hl)
        ld      e, a
        inc     hl
        ld      a, (hl+)
        adc     a, d
        ld      d, a
        ld      a, b
        rrca
        rrca
        and     a, #0x3F
        add     a, (hl)
        ld      c, a
        inc     hl
        ld      a, (hl)
        adc     a, #0
        ld      b, a
        switch_bank c, b
        pop     hl
        ret

; In: A tile. Out: A slot, or 0.
_cache_find::
        ld      c, a
        ld      b, #0
; In: BC tile. Out: A and L slot, with Z set; or A 0 and Z clear. Keeps BC and DE.
find:
        ld_page h, PAGE_FIRST
        ld      l, c
1$:     ld      a, (hl)
        or      a, a
        jr      z, 2$
        ld      l, a
        ld_page h, PAGE_HIGH
        ld      a, (hl)
        cp      a, b
        ld      a, l
        ret     z
        ld_page h, PAGE_NEXT
        jr      1$
2$:     inc     h
        ret

; Gives a tile the next slot that is out of use. In: BC tile. Out: L slot. Keeps DE.
take_slot:
        push    de
        ld_page h, PAGE_USES
        ld      a, (last_taken)
        ld      l, a
        ld      e, #SLOTS
1$:     ld      a, l
        cp      a, #SLOTS
        jr      nz, 2$
        ld      l, #0
2$:     inc     l
        ld      a, (hl)
        or      a, a
        jr      z, 3$
        dec     e
        jr      nz, 1$
        ; All are in use, as they can be while the view shakes past an edge: any tile will do.
        pop     de
        ret
3$:     ld      a, l
        ld      (last_taken), a
        ld      e, l
        ; Out of its old list, if it is in one.
        ld_page h, PAGE_LOW
        ld      l, (hl)
        ld_page h, PAGE_FIRST
        ld_page d, PAGE_NEXT
4$:     ld      a, (hl)
        or      a, a
        jr      z, 6$
        cp      a, e
        jr      z, 5$
        ld      l, a
        ld      h, d
        jr      4$
5$:     ld      a, (de)
        ld      (hl), a
6$:     ld_page h, PAGE_FIRST
        ld      l, c
        ld      a, (hl)
        ld      (de), a
        ld      (hl), e
        ld      l, e
        ld_page h, PAGE_LOW
        ld      (hl), c
        inc     h
        ld      (hl), b
        push    hl
        ld      a, l
        call    upload_or_put_off
        pop     hl
        pop     de
        ret

; In: DE position in the ring. Out: HL its address, and `left` set.
open_ring:
        ld      hl, #_scratch + PAGE_RING * 256
        add     hl, de
        ld      a, (_strip + STRIP_COUNT)
        ldh     (left), a
        ret

; Moves HL one along the strip, round the ring's edge, and counts down `left`. Out: Z at the end.
        .macro  advance ?across, ?same_page, ?done
        ld      a, (_strip + STRIP_DOWN)
        or      a, a
        ld      a, l
        jr      z, across
        add     a, #32
        ld      l, a
        jr      nc, same_page
        inc     h
same_page:
        cp      a, #<RING_SIZE
        jr      c, done
        ld      a, h
        cp      a, #>(_scratch + PAGE_RING * 256 + RING_SIZE)
        jr      nz, done
        ld_page h, PAGE_RING
        ld      a, l
        and     a, #31
        ld      l, a
        jr      done
across: inc     a
        xor     a, l
        and     a, #31
        xor     a, l
        ld      l, a
done:   ldh     a, (left)
        dec     a
        ldh     (left), a
        .endm

; In: DE position. About 95 M-cycles for a tile that is there.
_cache_acquire::
        call    open_ring
        ld      de, #_scratch + STRIP_START
acquire_next:
        push    hl
        ld      a, (de)
        ld      c, a
        inc     d
        ld      a, (de)
        ld      b, a
        dec     d
        call    find
        call    nz, take_slot
        ld_page h, PAGE_USES
        inc     (hl)
        ld      a, l
        jr      nz, counted
        ld      (hl), #256 - CARRIED
        ld      (carrying), a
counted:
        pop     hl
        ld      (hl), a
        add     a, #SLOT_TO_MAP_BYTE
        ld      (de), a
        inc     e
        advance
        jr      nz, acquire_next
        jp      leave

; In: DE position.
_cache_release::
        call    open_ring
release_next:
        ld      d, h
        ld      e, l
        ld      l, (hl)
        ld_page h, PAGE_USES
        dec     (hl)
        jr      nz, released
        ld      a, (carrying)
        sub     a, l
        jr      nz, released
        ld      (carrying), a
        ld      (hl), #CARRIED
released:
        ld      h, d
        ld      l, e
        advance
        jr      nz, release_next
        ret
