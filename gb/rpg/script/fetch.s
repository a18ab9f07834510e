; The script machine's inner loop reads ROM through this, which takes 40% of the time of far_copy.
        .module fetch
        .area   _CODE

; Copies the five bytes at script.at. In: DE where to. Clobbers all.
_script_fetch::
        ld      hl, #_script
        call    far_open
        .rept   4
        ld      a, (hl+)
        ld      (de), a
        inc     de
        .endm
        ld      a, (hl)
        ld      (de), a
        ld      d, b
        ld      e, c
        jp      bank_set
