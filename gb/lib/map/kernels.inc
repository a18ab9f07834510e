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
