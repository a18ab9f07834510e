        .module scratch
        .area   _PAGES
_scratch::
        .ds     8 * 256
