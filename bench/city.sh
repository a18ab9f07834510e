# The city engine's waits, in frames, and the host's CPU time. CITIES names a folder of further maps, such as µCity's scenarios as letters.
cp -rL games/starters/city "$SCRATCH/game"
cd "$SCRATCH/game"

# bad_case NAME LETTER: a map on which an awk expression gives the letter at x, y. `of` repeats a pattern.
bad_cases=()
bad_case() {
    bad_cases+=("maps/$1.txt")
    awk 'function of(pattern, at) { return substr(pattern, at % length(pattern) + 1, 1) }
        BEGIN { for (y = 0; y < 64; y++) for (x = 0; x < 64; x++) printf "%s%s", ('"$2"'), (x == 63 ? "\n" : "") }' \
        >"maps/$1.txt"
}
plants='x < 4 ? of("EEEE------------", y)'
bad_case sprawl "$plants"' : x == 63 || y % 3 == 0 ? "#" : of(y % 3 == 1 ? "RrRCRrRc" : "rRrRiRIR", x)'
bad_case commute "$plants"' : x > 59 ? (y % 3 ? of("CI", y) : "+") : y % 3 == 0 ? "#" : x == 31 ? "-" : of("Rr", x + y)'
bad_case maze "$plants"' : y % 3 == 0 || x == 63 && y % 6 < 3 || x == 4 && y % 12 > 3 && y % 12 < 6 ? "+" : y % 12 > 9 && x < 9 ? of("CI", x) : of("Rr", x + y)'
bad_case roads 'x < 2 && y < 2 ? "E" : x % 8 == 2 && y % 8 == 1 ? (y < 48 ? "R" : "I") : "+"'
bad_case wires 'x < 2 && y < 2 ? "E" : y > 60 && x > 3 ? "I" : y % 2 == 0 || x == (y % 4 == 1 ? 63 : 0) ? "-" : "."'
bad_case gardens 'x % 3 == 2 && y % 3 == 2 ? "r" : "k"'
bad_case stations 'x > 59 || y > 59 ? "E" : of("PFHG", int(x / 3) + int(y / 3))'
bad_case windfarms 'x % 3 == 2 || y % 3 == 2 || x == 63 || y == 63 ? "." : "E"'
bad_case blaze 'x == 29 || y == 27 ? "t" : x == 32 && y == 32 ? "~" : x % 2 == y % 2 ? "!" : of("tRtI", int(x / 2) + y)'

printf 'engine: city\ntitle: Bench\nscenarios:\n' >game.yaml
names=()
for map in ${CITIES:+"$CITIES"/*.txt} maps/willow.txt maps/gull.tmx maps/smokeford.txt "${bad_cases[@]}"; do
    name=$(basename "${map%.*}")
    names+=("$name")
    cp -n "$map" maps/ 2>/dev/null || true
    echo "  $name: { map: maps/$(basename "$map"), funds: 9000000, disasters: false }" >>game.yaml
done
"$(dirname "$CARTWRIGHT")/bench-city" . "${names[@]}" -- willow smokeford sprawl

# cpu_time LABEL ARGUMENT...
cpu_time() {
    hyperfine -N --warmup 1 --runs 5 --export-csv times.csv "'$CARTWRIGHT' ${*:2}" >/dev/null 2>&1
    awk -F, -v label="$1" 'NR == 2 { printf "%-40s %5.0f ms\n", label, ($(NF - 3) + $(NF - 2)) * 1000 }' times.csv
}
cpu_time 'simulate smokeford for 10 years' simulate smokeford
cpu_time 'simulate smokeford for 1,000 years' simulate smokeford --months 12000
cpu_time 'simulate sprawl for 10 years' simulate sprawl
for count in 3 30 64; do
    printf 'engine: city\ntitle: Bench\nscenarios:\n' >game.yaml
    for number in $(seq $count); do
        sed "${number}s/^./t/" maps/smokeford.txt >"maps/copy$number.txt"
        cp maps/gull.tmx "maps/copy$number.tmx"
        echo "  s$number: { map: maps/copy$number.$([ $((number % 3)) = 0 ] && echo tmx || echo txt) }" >>game.yaml
    done
    cpu_time "build with $count scenarios" build
done
