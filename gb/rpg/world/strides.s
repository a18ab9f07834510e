; What happens to each walking puppet every eight pixels: its next stride, and the frame that goes with it.
        .module strides
        .include "gb/rpg/world/puppets.inc"

STRIDE = 8
FRAME_TILES = 4
FRAME_ATTRIBUTES = 64
NO_ACTOR = 0xFF

        .area   _DATA
_stale_count::
        .ds     1
next_stale:
        .ds     1
; A VramTransfer.
_puppet_transfer::
        .ds     7

        .area   _CODE_2

; In: A puppet. Out: DE points at its shape, HL at its actor's flags, and Z is set if it has no actor.
; Clobbers A.
open_puppet::
        swap    a
        add     a, #PUPPET_ACTOR
        ld      e, a
        ld      d, #>_puppets
        ld      a, (de)
        cp      a, #NO_ACTOR
        ret     z
        swap    a
        ld      l, a
        and     a, #0x0F
        ld      h, a
        xor     a, l
        add     a, #<(_actors + ACTOR_FLAGS)
        ld      l, a
        ld      a, h
        adc     a, #>(_actors + ACTOR_FLAGS)
        ld      h, a
        ld      a, e
        or      a, #PUPPET_SHAPE
        ld      e, a
        ret

; In: A puppet, E speed. Clobbers all.
_puppet_stride::
        ld      b, e
        call    open_puppet
; The same, after open_puppet. In: B speed.
stride: ld      c, (hl)
        inc     hl
        inc     hl
        ld      a, (hl)
        sub     a, #STRIDE
        ld      (hl+), a
        bit     FROZEN_BIT, c
        jr      nz, 1$
        ld      a, (de)
        bit     TURNS_BIT, a
        jr      z, 1$
        inc     hl
        inc     hl
        ld      a, (hl)
        inc     a
        and     a, #3
        ld      (hl), a
        call    make_stale
1$:     ld      h, d
        ld      a, e
        and     a, #-PUPPET_SIZE
        ld      l, a
        ld      a, #STRIDE
        bit     0, b
        jr      nz, 2$
        rrca
2$:     ld      (hl+), a
        bit     7, (hl)
        ld      (hl), b
        ret     z
        xor     a, a
        sub     a, b
        ld      (hl), a
        ret

; In: A puppet, or 255 for none.
_puppet_make_stale::
        cp      a, #NO_ACTOR
        ret     z
        swap    a
        or      a, #PUPPET_SHAPE
        ld      e, a
        ld      d, #>_puppets
; In: DE points at the shape. Clobbers A, HL.
make_stale:
        ld      h, d
        ld      l, e
        bit     STALE_BIT, (hl)
        ret     nz
        set     STALE_BIT, (hl)
        ld      hl, #_stale_count
        inc     (hl)
        ret

; In: A number. Out: A.
_puppets_find_due::
        ld      c, a
1$:     ld      a, (_puppet_count)
        ld      b, a
        ld      h, #>_puppets
2$:     ld      a, c
        sub     a, b
        ret     z
        ld      l, c
        inc     c
        swap    l
        ld      a, (hl)
        or      a, a
        jr      nz, 2$
        ld      a, c
        dec     a
        call    open_puppet
        jr      z, 1$
        push    hl
        inc     hl
        inc     hl
        ld      a, (hl)
        pop     hl
        or      a, a
        jr      z, 3$
        push    bc
        ld      b, #1
        call    stride
        pop     bc
        jr      1$
3$:     ld      a, c
        dec     a
        ret

; Points puppet_transfer at the frame that a puppet should show. In: A puppet.
_puppet_find_frame::
        push    af
        call    open_puppet
        ld      a, (hl+)
        ld      b, a
        ld      c, (hl)
        .rept   4
        inc     hl
        .endm
        ld      l, (hl)
        bit     FROZEN_BIT, b
        jr      nz, 2$
        ld      a, (de)
        and     a, #1 << TURNS_BIT
        jr      z, 1$
        ld      a, c
        add     a, a
        add     a, a
        add     a, l
1$:     ld      l, a
        ; A frame takes 66 bytes.
2$:     ld      h, #0
        add     hl, hl
        ld      b, h
        ld      c, l
        .rept   5
        add     hl, hl
        .endm
        add     hl, bc
        ld      b, h
        ld      c, l
        ld      hl, #_puppet_transfer
        .rept   4
        dec     e
        .endm
        ld      a, (de)
        add     a, c
        ld      (hl+), a
        inc     e
        ld      a, (de)
        adc     a, b
        ld      (hl+), a
        .rept   2
        inc     e
        ld      a, (de)
        ld      (hl+), a
        .endm
        pop     af
        rrca
        rrca
        ld      c, a
        and     a, #0xC0
        ld      (hl+), a
        ld      a, c
        and     a, #0x03
        or      a, #0x80
        ld      (hl+), a
        ld      (hl), #FRAME_TILES
        ret

; Gives a puppet the attributes of the frame in puppet_transfer, once that is on its way. In: A puppet.
_puppet_take_frame::
        call    open_puppet
        ld      a, (hl)
        and     a, #ABOVE_BITS
        jr      z, 1$
        ld      a, #0x80
1$:     ld      h, d
        ld      l, e
        res     STALE_BIT, (hl)
        ld      hl, #_stale_count
        dec     (hl)
        ; On the DMG, every frame of a sheet has the same ones.
        ld      b, a
        ld      h, d
        ld      l, e
        bit     DRESSED_BIT, (hl)
        ret     nz
        ld      a, (_is_cgb)
        or      a, a
        jr      nz, 2$
        set     DRESSED_BIT, (hl)
2$:     ld      a, b
        push    af
        ld      a, e
        sub     a, #PUPPET_SHAPE - PUPPET_ATTRIBUTES
        ld      e, a
        pop     af
        jp      read_attributes

; In: A puppet. Out: carry set if it was stale and the queue is full. Clobbers all.
send_if_stale:
        ld      c, a
        swap    a
        or      a, #PUPPET_SHAPE
        ld      l, a
        ld      h, #>_puppets
        bit     STALE_BIT, (hl)
        ret     z
        ld      a, c
        push    af
        call    _puppet_find_frame
        ld      de, #_puppet_transfer
        call    _vram_queue
        pop     bc
        sub     a, #1
        ret     c
        ld      a, b
        call    _puppet_take_frame
        or      a, a
        ret

; Queues stale frames until the queue is full: the hero's, and then the others' in turn.
; In: A whether to stop after the hero's.
_puppets_send_stale::
        push    af
        xor     a, a
        call    send_if_stale
        pop     bc
        ret     c
        dec     b
        ret     z
1$:     ld      a, (_stale_count)
        or      a, a
        ret     z
        ld      hl, #next_stale
        ld      a, (_puppet_count)
        dec     a
        cp      a, (hl)
        jr      nc, 2$
        ld      (hl), #0
2$:     ld      a, (hl)
        call    send_if_stale
        ret     c
        ld      hl, #next_stale
        inc     (hl)
        jr      1$

        .area   _CODE

; In: DE to, A what to add to both.
read_attributes:
        push    af
        ld      hl, #_puppet_transfer
        call    far_open
        pop     af
        push    bc
        ld      bc, #FRAME_ATTRIBUTES
        add     hl, bc
        ld      b, a
        or      a, (hl)
        ld      (de), a
        inc     hl
        inc     e
        ld      a, b
        or      a, (hl)
        ld      (de), a
        pop     de
        jp      bank_set
