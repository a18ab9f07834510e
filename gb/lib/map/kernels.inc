; As in internal.h.
PAGE_LOW = 0
PAGE_HIGH = 1
PAGE_USES = 2
PAGE_NEXT = 3
PAGE_FIRST = 4
PAGE_RING = 5
STRIP_START = 226

        .macro  ld_page register, page
        ld      register, #>(_scratch + page * 256)
        .endm

; In a Map.
MAP_WIDTH = 0
MAP_HEIGHT = 2
MAP_COLUMNS = 6
MAP_CELL = 10
MAP_WRAP = 11
MAP_SITE_COUNT = 13
MAP_BANDS = 14
MAP_SITES = 22
; In a MapForm.
FORM_LOADING = 12
; In a Strip.
STRIP_DOWN = 0
STRIP_COUNT = 1
STRIP_LINE = 6
