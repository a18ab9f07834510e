# How fast playtests run in each core, beside RetroArch with the same core and no window, if it is there.
frames=20000
cp -r tests/games/walks "$SCRATCH/game"
cd "$SCRATCH"
printf 'start\nread\nmash keys %d\n' $frames >mash.play
printf 'wait %d\n' $frames >title.play
printf 'start\n' >short.play

# CPU seconds, the least of three runs.
seconds() {
    local TIMEFORMAT='%U %S'
    for _ in 1 2 3; do { time "$@" >/dev/null 2>&1; } 2>&1; done | awk '{ print $1 + $2 }' | sort -n | head -1
}
rate() { printf '%-44s %6.0f frames a second\n' "$1" "$(awk "BEGIN { print $frames / $(seconds "${@:2}") }")"; }

"$CARTWRIGHT" test game short.play mash.play >/dev/null
printf '%-44s %6.0f ms\n' 'build, power on and New Game' "$(awk "BEGIN { print 1000 * $(seconds "$CARTWRIGHT" test game short.play) }")"
for options in '--core gambatte' '--core mgba' --strict --profile; do
    rate "random keys, $options" "$CARTWRIGHT" test game mash.play $options
done
rate 'title screen, gambatte' "$CARTWRIGHT" test game title.play
if command -v retroarch >/dev/null; then
    printf '%s_driver = "null"\n' video audio input joypad menu >retroarch.cfg
    printf '%s = "false"\n' video_vsync audio_enable audio_sync config_save_on_exit >>retroarch.cfg
    peer=(env HOME="$SCRATCH" XDG_CONFIG_HOME="$SCRATCH" retroarch -c retroarch.cfg --max-frames $frames
        -L "/usr/lib/$(cc -print-multiarch)/libretro/gambatte_libretro.so" game/build/game.gb)
    "${peer[@]}" >retroarch.log 2>&1
    rate 'title screen, gambatte in RetroArch' "${peer[@]}"
fi
