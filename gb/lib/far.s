; far.h on the console. tool/gb/far.c is its twin on the host.
        .module far
        .include "gb/lib/hardware.inc"
        .area   _CODE

; In: HL points at a Far, BC offset. Out: HL address and DE bank of the byte there. Clobbers A, BC.
far_locate:
        ld      a, (hl+)
        add     a, c
        ld      c, a
        ld      a, (hl+)
        res     6, a
        adc     a, b
        ld      b, a
        ; The carry and the top two bits count the banks that were passed.
        rla
        rla
        rla
        and     a, #7
        add     a, (hl)
        ld      e, a
        inc     hl
        ld      a, (hl)
        adc     a, #0
        ld      d, a
        ld      l, c
        ld      h, b
        res     7, h
        set     6, h
        ret

; In: DE points at a Far, BC offset.
_far_seek::
        push    de
        ld      h, d
        ld      l, e
        call    far_locate
        ld      a, l
        ld      b, h
        pop     hl
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        ret

; In: DE points at a Far, BC offset. Out: A.
_far_byte::
        ld      h, d
        ld      l, e
        call    far_locate
        call    _bank_switch
        ld      l, (hl)
        ld      d, b
        ld      e, c
        call    bank_set
        ld      a, l
        ret

; In: DE to, BC points at a Far; the offset and the size on the stack.
; A copy of under 32 bytes from the Far's own bank, as most are, takes 85 M-cycles and 10 a byte.
_far_copy::
        push    de
        ld      h, b
        ld      l, c
        push    bc
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ldhl    sp, #9
        ld      a, (hl-)
        or      a, a
        jr      nz, 2$
        ld      a, (hl-)
        cp      a, #32
        jr      nc, 2$
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        add     hl, bc
        jr      c, 2$
        ld      a, h
        cp      a, #0x7F
        jr      nc, 2$
        pop     af
        call    _bank_switch
        pop     de
        push    bc
        push    hl
        ldhl    sp, #8
        ld      c, (hl)
        pop     hl
        inc     c
        jr      3$
1$:     ld      a, (hl+)
        ld      (de), a
        inc     de
3$:     dec     c
        jr      nz, 1$
        pop     de
        call    bank_set
        pop     hl
        add     sp, #4
        jp      (hl)
2$:     pop     bc
        pop     de
        ld      hl, #memory_copy
; The same, through the routine at HL, which takes and leaves its registers as memory_copy does.
far_copy_through::
        push    hl
        push    de
        push    bc
        ldhl    sp, #8
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
        call    far_locate
        call    _bank_switch
        pop     de
        push    bc
        ; The stack holds: the old bank, the routine, the return address, the offset, the size.
1$:     push    hl
        ldhl    sp, #10
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
        push    hl
        add     hl, bc
        jr      c, 2$
        bit     7, h
        jr      nz, 2$
        pop     hl
        call    3$
        pop     de
        call    bank_set
        pop     af
        pop     hl
        add     sp, #4
        jp      (hl)

        ; It reaches the end of the bank: copy as far as that, and go on in the next with what is left.
2$:     ld      a, h
        xor     a, #0x80
        ld      c, l
        ldhl    sp, #11
        ld      (hl-), a
        ld      (hl), c
        pop     hl
        xor     a, a
        sub     a, l
        ld      c, a
        ld      a, #0x80
        sbc     a, h
        ld      b, a
        call    3$
        push    de
        read_bank e, d
        inc     de
        call    bank_set
        pop     de
        ld      hl, #0x4000
        jr      1$

        ; Jumps to the routine, keeping BC, DE and HL.
3$:     push    hl
        push    hl
        ldhl    sp, #9
        ld      a, (hl)
        ldhl    sp, #3
        ld      (hl), a
        ldhl    sp, #8
        ld      a, (hl)
        ldhl    sp, #2
        ld      (hl), a
        pop     hl
        ret
