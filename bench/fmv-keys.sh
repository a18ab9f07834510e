# An emulated hour of random keys in video games, from random RAM, with resets and power cuts, on a console that
# judges each access. CORE=bsnes runs it in bsnes, which takes 20 minutes. FRAMES and SEED change it.
seed=${SEED:-0}
status=0
cp -rL games/starters/fmv "$SCRATCH/starter"
cp -rL tests/games/fmv-rules "$SCRATCH/rules"
cp -rL games/starters/fmv "$SCRATCH/crowded"
# A shaking dashboard, and a prompt every 0.3 s that lasts for three.
{
    echo '<chapter><timeline><timestart/><timeend second="6"/></timeline><params><int key="cockpit" value="1"/></params>'
    echo '<event type="shake"><timeline><timestart/></timeline></event>'
    for i in $(seq 16); do
        types=(accelerate brake target direction)
        echo "<event type='${types[i % 4]}' automacro='left'><params><int key='score' value='65535'/></params>
              <timeline><timestart ms='$((i * 300))'/><timeend ms='$((i * 300 + 900))'/></timeline></event>"
    done
    echo '<result><playchapter name="ramp"/></result></chapter>'
} >"$SCRATCH/crowded/chapters/level1.xml"
for run in starter:tall:ntsc starter:tall:pal rules:rich:ntsc rules:rich:pal crowded:rich:ntsc crowded:rich:pal; do
    IFS=: read -r game picture console <<<"$run"
    sed -i "s/^picture:.*/picture: $picture/" "$SCRATCH/$game/game.yaml"
    printf '%-8s %s %-5s' "$game" "$picture" "$console"
    "${CARTWRIGHT%/*}/bench-fmv_keys" "$SCRATCH/$game" "$console" "${CORE:-bus}" $((seed += 1)) \
        "mash $((${FRAMES:-216000} / 6))" || status=1
done
exit $status
