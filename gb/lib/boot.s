; Power-on: the order of the linker's areas, and all that happens before main.
        .module boot
        .include "gb/lib/hardware.inc"

CGB_FLAG = 0x0143
CGB_BOOT_A = 0x11

        .area   _ENTRY (ABS)
        .org    0x100
        nop
        jp      boot

; Bank 0, and then RAM. Each file's share of _PAGES is a multiple of 256 bytes, and _PAGE_TAIL lies
; within one page.
        .area   _CODE
        .area   _HOME
        .area   _INITIALIZER
        .area   _GSINIT
initialize_statics:
        .area   _GSFINAL
        ret
        .area   _PAGES
        .area   _PAGE_TAIL
        .area   _DATA
_is_cgb::
        .ds     1
        .area   _INITIALIZED
        .area   _HRAM

        .area   _CODE

; The packer points this at the first values of globals: each is an address, a size and the bytes, and an
; address of 0 ends them.
_boot_roots::
        .dw     0, 0

boot::
        di
        ld      sp, #stack_top
        ; A Color runs a cartridge without the flag as a DMG would.
        sub     a, #CGB_BOOT_A
        ld      e, #0
        jr      nz, 1$
        ld      a, (CGB_FLAG)
        rlca
        rl      e
1$:     ldh     a, (LCDC)
        add     a, a
        jr      nc, 3$
2$:     ldh     a, (LY)
        cp      a, #VBLANK_LINE
        jr      nz, 2$
3$:     xor     a, a
        ldh     (LCDC), a
        ldh     (IE), a
        ldh     (NR52), a

        ld      hl, #0xC000
4$:     ld      (hl+), a
        ld      (hl+), a
        ld      (hl+), a
        ld      (hl+), a
        bit     5, h
        jr      z, 4$
        ld      c, #0x80
5$:     ldh     (c), a
        inc     c
        jr      nz, 5$

        ld      a, e
        ld      (_is_cgb), a
        or      a, a
        call    nz, start_cgb
        call    clear_vram

        ld      hl, #l__INITIALIZER
        push    hl
        ld      de, #s__INITIALIZED
        ld      bc, #s__INITIALIZER
        call    _memcpy
        call    copy_roots
        call    initialize_statics
        call    frame_start
        ld      e, #b_palette_start
        ld      hl, #_palette_start
        call    ___sdcc_bcall_ehl
        call    _main
6$:     call    _frame_wait
        jr      6$

; Goes to double speed, and clears the second bank of VRAM. Clobbers all.
start_cgb:
        ldh     a, (KEY1)
        add     a, a
        jr      c, 1$
        ld      a, #0x30
        ldh     (P1), a
        ld      a, #1
        ldh     (KEY1), a
        stop
        nop
1$:     ld      a, #1
        ldh     (VBK), a
        call    clear_vram
        xor     a, a
        ldh     (VBK), a
        ret

; Clobbers all.
clear_vram:
        ld      hl, #0x2000
        push    hl
        ld      de, #0x8000
        ld      c, l
        call    _memset
        ret

; Clobbers all, and leaves some ROM bank in.
copy_roots:
        ld      hl, #_boot_roots
        call    far_open
        ld      a, h
        or      a, a
        ret     z
1$:     ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        or      a, a
        ret     z
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        call    memory_copy
        jr      1$
