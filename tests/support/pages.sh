# For scripts that run the manual's own examples. Source it from the repository's root.
DOCS=$PWD/docs

# blocks PAGE: a line for each code block: its first and last line, its language, and the file that is named above it.
blocks() {
    awk '/^```/ && first { print first, NR - 1, language, file; first = 0; next }
         /^```/ { first = NR + 1; language = $0 == "```" ? "text" : substr($0, 4)
                  file = before ~ /^`[^` ]+`$/ ? substr(before, 2, length(before) - 2) : "" }
         { before = $0 }' "$DOCS/$1"
}

# example PAGE TEXT: prints the first block that holds the text, and notes it in $SCRATCH/shown.
example() {
    local first last
    while read -r first last _; do
        if [[ $(sed -n "$first,${last}p" "$DOCS/$1") == *"$2"* ]]; then
            echo "$1:$first" >>"$SCRATCH/shown"
            sed -n "$first,${last}p" "$DOCS/$1"
            return
        fi
    done < <(blocks "$1")
    echo "docs/$1 has no example with '$2'" >&2
    return 1
}

# With no display, `play` builds the game and takes a screenshot, but cannot --watch.
cartwright() {
    [ "${!#}" != --watch ] || set -- "${@:1:$#-1}"
    env -u DISPLAY -u WAYLAND_DISPLAY "$CARTWRIGHT" "$@"
}

# says <TRANSCRIPT: runs each line that begins with `$ `. Each other line but `...` is one that it must print.
says() {
    local line
    while IFS= read -r line; do
        case $line in
        '$ '*) eval "${line#\$ }" </dev/null 2>&1 | tee "$SCRATCH/said" || true ;;
        '' | ...) ;;
        *) grep -qxF -- "$line" "$SCRATCH/said" || { echo "It did not say: $line" && return 1; } ;;
        esac
    done
}

# follow PAGE: does what a reader does. A block under a file's name begins that file, or adds to it if the page has
# begun it. An `sh` block is run, and a `console` block is a transcript.
follow() {
    local first last language file text
    local -A begun=()
    while read -r -u 3 first last language file; do
        text=$(sed -n "$first,${last}p" "$DOCS/$1")
        if [ -n "$file" ]; then
            mkdir -p "$(dirname "$file")"
            [ -n "${begun[$file]:-}" ] || : >"$file"
            begun[$file]=1
            printf '%s\n' "$text" >>"$file"
        elif [ "$language" = sh ]; then
            eval "$text"
        elif [ "$language" = console ]; then
            says <<<"$text"
        fi
    done 3< <(blocks "$1")
}
