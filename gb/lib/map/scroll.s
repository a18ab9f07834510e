; What map_scroll does most often. The rest is in view.c.
        .module scroll

LONGEST_STEP = 8
; In a Screen, a MapPort and an Axis.
SCREEN_SCY = 1
SCREEN_SCX = 2
PORT_SIZE = 2
AXIS_COUNT = 4
AXIS_WANTED = 8
AXIS_FINE = 9
AXIS_PORT = 11
AXIS_MOVES = 12

        .area   _DATA
_view_dx::
        .ds     1
_view_dy::
        .ds     1

        .area   _CODE_1

        .macro  approach argument, span, step, register
        ldhl    sp, #argument
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        ld      de, #span
        call    _span_approach
        ld      (step), a
        ld      hl, #_screen + register
        add     a, (hl)
        ld      (hl), a
        .endm

; In: x and y on the stack, as for any BANKED function. Clobbers all.
b_map_scroll == 1
_map_scroll::
        xor     a, a
        ld      (_map_has_drawn), a
next_step:
        approach 6, _span_x, _view_dx, SCREEN_SCX
        approach 8, _span_y, _view_dy, SCREEN_SCY
        ld      hl, #_map_port + PORT_SIZE
        ld      a, (hl-)
        or      a, a
        jr      z, 2$
        ld      a, (_view_rows + AXIS_PORT)
        cp      a, (hl)
        jr      nz, 1$
        dec     hl
        ld      a, (_view_columns + AXIS_PORT)
        cp      a, (hl)
1$:     call    nz, _view_follow_port
2$:     call    _view_step
        ; Only a whole step has that bit and none below.
        ld      hl, #_view_dx
        .rept   2
        ld      a, (hl+)
        and     a, #15
        cp      a, #LONGEST_STEP
        jr      z, next_step
        .endm
        ld      a, (_sites_are_stale)
        ld      hl, #_animated_tiles
        or      a, (hl)
        ret     z
        jp      _view_tend

; Moves both axes by view_dx and view_dy. Clobbers all.
_view_step::
        ld      a, (_view_dx)
        or      a, a
        ld      hl, #_view_columns + AXIS_FINE
        call    nz, move_axis
        ld      d, a
        ld      a, (_view_dy)
        or      a, a
        ld      hl, #_view_rows + AXIS_FINE
        call    nz, move_axis
        ld      e, a
        or      a, d
        ret     z
        ld      a, d
        jp      _view_resize

; In: HL points at an Axis's `fine`, A pixels. Out: A not 0 if its tiles in view change. Clobbers BC, HL.
move_axis:
        add     a, (hl)
        ld      b, a
        and     a, #7
        ld      (hl+), a
        add     a, (hl)         ; reach
        rrca
        rrca
        rrca
        and     a, #31
        ld      c, a
        sra     b
        sra     b
        sra     b
        inc     hl
        inc     hl
        ld      (hl), b         ; moves
        .rept   4
        dec     hl
        .endm
        ld      (hl-), a        ; wanted
        .rept   3
        dec     hl
        .endm
        sub     a, (hl)         ; count
        or      a, b
        ret

; In: DE an Axis. Out: HL points at its `count`, A that, and the flags of comparing it with `wanted` + `moves`.
; Clobbers B.
compare_count:
        ld      hl, #AXIS_MOVES
        add     hl, de
        ld      a, (hl)
        ld      hl, #AXIS_WANTED
        add     hl, de
        add     a, (hl)
        ld      b, a
        ld      hl, #AXIS_COUNT
        add     hl, de
        ld      a, (hl)
        cp      a, b
        ret

; In: DE an Axis. Clobbers all.
_axis_grow::
        ld      hl, #AXIS_MOVES
        add     hl, de
        bit     7, (hl)
        jr      z, 4$
        ld      (hl), #0
        ld      h, d
        ld      l, e
        ld      a, (hl+)        ; first
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        or      a, c
        ld      a, (hl+)        ; size
        jr      nz, 1$
        ld      c, a
        ld      b, (hl)
1$:     inc     hl
        inc     (hl)            ; count
        inc     hl
        dec     (hl)            ; ring
        inc     hl
        ld      a, (hl+)        ; lane
        or      a, a
        jr      nz, 2$
        ld      a, (hl)         ; lanes
2$:     dec     hl
        dec     a
        ld      (hl), a
        dec     bc
        ld      h, d
        ld      l, e
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        xor     a, a
3$:     ld      hl, #_map_has_drawn
        ld      (hl), #1
        push    de
        call    _strip_draw
        pop     de
4$:     call    compare_count
        ret     nc
        inc     (hl)
        jr      3$

; In: DE an Axis. Clobbers all.
_axis_shrink::
        ld      hl, #AXIS_MOVES
        add     hl, de
        ld      a, (hl)
        dec     a
        add     a, a
        jr      c, 3$
        xor     a, a
        ld      (hl), a
        push    de
        call    _strip_leave
        pop     de
        ld      h, d
        ld      l, e
        ld      a, (hl+)        ; first
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        inc     bc
        ld      a, (hl+)        ; size
        cp      a, c
        ld      a, (hl+)
        jr      nz, 1$
        cp      a, b
        jr      nz, 1$
        ld      bc, #0
1$:     dec     (hl)            ; count
        inc     hl
        inc     (hl)            ; ring
        inc     hl
        inc     (hl)            ; lane
        ld      a, (hl+)
        sub     a, (hl)         ; lanes
        jr      nz, 2$
        dec     hl
        ld      (hl), a
2$:     ld      h, d
        ld      l, e
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
3$:     call    compare_count
        ret     c
        ret     z
        dec     a
        ld      (hl), a
        push    de
        call    _strip_leave
        pop     de
        jr      3$
