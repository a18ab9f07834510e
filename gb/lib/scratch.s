        .module scratch
        .area   _PAGES
_scratch::
        .ds     9 * 256
