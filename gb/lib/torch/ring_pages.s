; Each circle of a ring keeps its sprites in a page of its own (sprites_page).
        .module ring_pages

        .area   _PAGES
_ring_pages::
        .ds     2 * 256
