# For scripts that show that playtests can fail. Source it from the repository's root.
failing=() messages=()

# fails COMMANDS MESSAGE: a playtest that must fail with a message that begins like this pattern.
fails() {
    mkdir -p failing
    failing+=("failing/${#failing[@]}.play") messages+=("$2")
    printf '%b\n' "$1" >"${failing[-1]}"
}

# run_failing DIR|ROM [OPTION...]: runs those that were named since the last time.
run_failing() {
    local i missed=0
    "$CARTWRIGHT" test "$@" "${failing[@]}" >failing/said.txt 2>&1 || true
    for i in "${!failing[@]}"; do
        grep -q -- "^${failing[i]}:[0-9:]* error: ${messages[i]}" failing/said.txt && continue
        echo "'$(cat "${failing[i]}")' did not fail with: ${messages[i]}"
        grep -F "${failing[i]}" failing/said.txt || cat failing/said.txt
        missed=1
    done
    failing=() messages=()
    return $missed
}
