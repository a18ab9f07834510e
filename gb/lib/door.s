; Calls to a plain C function that the build has moved out of bank 0 (tool/gb/link_banks.c). Its name stands
; for a door in bank 0:
;
;       call    door_enter
;       .db     bank
;       .dw     function
;
; The function expects its arguments right above its return address, so the caller's address and bank are
; kept on a stack of their own, which is 64 calls deep. There and back takes 155 M-cycles.
        .module door

ENTRY_SIZE = 4

        .area   _PAGES
callers:
        .ds     256

        .area   _DATA
top:    .ds     1

        .area   _CODE

; In: the door's data and then the caller's address on the stack. Keeps A, BC and DE, which hold arguments.
door_enter::
        pop     hl
        push    af
        push    de
        push    hl
        ; The entry is taken before it is filled, since an interrupt's hook may go through doors too.
        ld      hl, #top
        ld      a, (hl)
        add     a, #ENTRY_SIZE
        ld      (hl), a
        ld      e, a
        ld      d, #>callers
        ldh     a, (_rom_bank)
        ld      (de), a
        inc     e
        ldh     a, (_rom_bank + 1)
        ld      (de), a
        inc     e
        ldhl    sp, #6
        ld      a, (hl)
        ld      (de), a
        inc     e
        ld      a, #<leave
        ld      (hl+), a
        ld      a, (hl)
        ld      (de), a
        ld      (hl), #>leave
        pop     hl
        ld      a, (hl+)
        ld      e, a
        ld      d, #0
        call    bank_set
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        pop     de
        pop     af
        jp      (hl)

; Keeps A, BC and DE, which hold the result.
leave:  push    af
        push    de
        ld      a, (top)
        ld      l, a
        ld      h, #>callers
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        call    bank_set
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, (top)
        sub     a, #ENTRY_SIZE
        ld      (top), a
        pop     de
        pop     af
        jp      (hl)
