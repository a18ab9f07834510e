; The model's own thread (clock.h). It runs in what is left of each frame, and gives way by choice.
        .module task
        .include "gb/city/layers.inc"
        .include "gb/lib/hardware.inc"

STACK_SIZE = 320

        .area   _DATA
        .ds     STACK_SIZE
stack_end:
other_sp:                       ; of the thread that is not running
        .ds     2
in_task:
        .ds     1

        .area   _CODE

; In: DE a function in bank 0 that never returns. It begins at the next task_resume. Clobbers all.
_task_start::
        ld      hl, #stack_end - 1
        ld      (hl), d
        dec     hl
        ld      (hl), e
        ld      bc, #-10
        add     hl, bc
        ld      a, l
        ld      (other_sp), a
        ld      a, h
        ld      (other_sp + 1), a
        ret

_task_breathe::
        ldh     a, (frame_state)
        or      a, a
        ret     nz
; Does nothing if the game itself has called the model. Clobbers A.
task_yield::
_task_yield::
        ld      a, (in_task)
        or      a, a
        ret     z
; Changes to the other thread, with its registers and banks. Clobbers A.
_task_resume::
        push    bc
        push    de
        push    hl
        ldh     a, (SVBK)
        push    af
        read_bank e, d
        push    de
        ld      hl, #in_task
        ld      a, (hl)
        xor     a, #1
        ld      (hl-), a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        ld      (other_sp), sp
        ld      sp, hl
        pop     de
        call    bank_set
        pop     af
        ldh     (SVBK), a
        pop     hl
        pop     de
        pop     bc
        ret
