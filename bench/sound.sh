# The sound driver on the starter's songs, and on any in the folder $SONGS.
find games/starters ${SONGS:+"$SONGS"} \( -iname '*.mod' -o -iname '*.uge' \) -not -path '*/fmv/*' -print0 | sort -z |
    xargs -0 "$(dirname "$CARTWRIGHT")/bench-sound"
