; Tiles that are copied in VBlank (vram.h), and the copy of OAM that shares their page.
        .module vram_queue
        .include "gb/lib/hardware.inc"

; A tile costs 2 and a transfer 1, each about 40 M-cycles. This is what is left of VBlank after OAM.
BUDGET = 19
TRANSFER_SIZE = 7

        .area   _PAGES
_shadow_oam::
        .ds     160
        .ds     48              ; for entries that did not fit, so that drawing need not count them
queue:  .ds     46
saved_sp:
        .ds     2

        .area   _HRAM
spent:  .ds     1
queued: .ds     1               ; bytes

        .area   _CODE

; In: DE points at a VramTransfer. Out: A.
_vram_queue::
        ld      hl, #TRANSFER_SIZE - 1
        add     hl, de
        ld      a, (hl)
        dec     a
        cp      a, #BUDGET / 2
        jr      nc, 1$
        ldh     a, (spent)
        add     a, (hl)
        add     a, (hl)
        inc     a
        cp      a, #BUDGET + 1
        jr      nc, 1$
        ldh     (spent), a
        ldh     a, (queued)
        ld      c, a
        add     a, #TRANSFER_SIZE
        ldh     (queued), a
        ld      b, #0
        ld      hl, #queue
        add     hl, bc
        .rept   TRANSFER_SIZE
        ld      a, (de)
        ld      (hl+), a
        inc     de
        .endm
        ld      a, #1
        ret
1$:     xor     a, a
        ret

; Call it with interrupts off: the stack pointer does the reading, at 76 M-cycles a tile. Clobbers all.
vram_queue_flush::
        ldh     a, (queued)
        or      a, a
        ret     z
        ld      (saved_sp), sp
        ld      c, #0
1$:     ld      hl, #queue
        ld      b, #0
        add     hl, bc
        ld      sp, hl
        pop     hl
        pop     de
        ; With interrupts off, `rom_bank` can stay as it is.
        ld      a, e
        ld      (ROMB0), a
        ld      a, d
        ld      (ROMB1), a
        pop     de
        ld      a, c
        pop     bc
        ld      b, c
        add     a, #TRANSFER_SIZE
        ld      c, a
        ld      sp, hl
        ld      h, d
        ld      l, e
2$:     .rept   8
        pop     de
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        .endm
        dec     b
        jr      nz, 2$
        ldh     a, (queued)
        cp      a, c
        jr      nz, 1$

        ld      sp, #saved_sp
        pop     hl
        ld      sp, hl
        xor     a, a
        ldh     (queued), a
        ldh     (spent), a
        ldh     a, (_rom_bank)
        ld      (ROMB0), a
        ldh     a, (_rom_bank + 1)
        ld      (ROMB1), a
        ret
