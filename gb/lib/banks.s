; ROM banks on the MBC5: calls between them, and reading far data.
        .module banks
        .include "gb/lib/hardware.inc"

; What a banked file calls its own bank when it is compiled.
OWN_BANK = 255

        .area   _HRAM
_rom_bank::
        .ds     2

        .area   _CODE

; In: HL points at a Far. Out: its bank is in, HL its address, BC the bank that was in. Keeps DE.
far_open::
        push    de
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      h, b
        ld      l, c
        call    _bank_switch
        pop     de
        ret

; In: DE bank. Out: BC the bank that was in. Keeps DE and HL.
_bank_switch::
        read_bank c, b
; In: DE bank. Clobbers A.
bank_set::
        switch_bank e, d
        ret

; In: DE points at a Far. Out: A.
_far_call::
        ld      h, d
        ld      l, e
        call    far_open
        push    bc
        jr      call_and_restore

; SDCC's call to a BANKED function. In: E bank, HL address. The callee finds its arguments at SP+6.
; Keeps the result in A, BC and DE. 72 M-cycles.
___sdcc_bcall_ehl::
        read_bank c, b
        push    bc
        ld      a, e
        cp      a, #OWN_BANK
        jr      z, call_and_restore
        switch_bank e, #0
call_and_restore:
        call    ___sdcc_call_hl
        pop     hl
        push    af
        switch_bank l, h
        pop     af
        ret
