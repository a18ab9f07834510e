# For scripts that drive `cartwright play` in a real window. Sourcing it restarts the script under Xvfb.
if [ -z "${OWN_DISPLAY:-}" ]; then
    OWN_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1024x768x24 -noreset' bash -euo pipefail "$0"
fi
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 SDL_AUDIODRIVER=dummy
# SDL leaves its D-Bus connection open.
echo leak:libdbus >"$SCRATCH/leaks"
export LSAN_OPTIONS="suppressions='$SCRATCH/leaks':print_suppressions=0"
player=
trap '[ -z "$player" ] || { kill "$player"; cat "$SCRATCH/log"; }' EXIT

# eventually COMMAND...: tries it for up to 30 seconds.
eventually() {
    local until=$((SECONDS + 30))
    until "$@" >/dev/null 2>&1; do
        [ $SECONDS -lt $until ] || { echo "never true: $*"; return 1; }
        sleep 0.05
    done
}

# logged PATTERN [TIMES]
logged() { [ "$(grep -c -- "$1" "$SCRATCH/log")" -ge "${2:-1}" ]; }

# open_player ARGUMENT...: what it prints goes to $SCRATCH/log.
open_player() {
    : >"$SCRATCH/log"
    "$CARTWRIGHT" play "$@" >>"$SCRATCH/log" 2>&1 &
    player=$!
    eventually logged '^Playing'
    window=$(xdotool search --sync --onlyvisible --pid "$player")
    xdotool windowfocus --sync "$window"
}

# Presses F1, and leaves the frame that the game has reached in $frame.
inspect() {
    local before
    before=$(grep -c '^Frame' "$SCRATCH/log" || true)
    xdotool key F1
    eventually logged '^Frame' $((before + 1))
    frame=$(awk '/^Frame/ { frame = $2 } END { print frame }' "$SCRATCH/log")
}

# pass_frames N: waits by the game's clock, since the host's may be busy.
pass_frames() {
    inspect
    local until=$((frame + $1))
    while [ "$frame" -lt $until ]; do inspect; done
}

close_player() {
    xdotool key Escape
    wait "$player" || { player=; cat "$SCRATCH/log"; return 1; }
    player=
}
