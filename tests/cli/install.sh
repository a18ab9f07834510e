# An installation stands alone: the man page, completion, and each starter built from another folder.
repository=$PWD
root="$SCRATCH/a prefix"
scripts/install "$(dirname "$CARTWRIGHT")/.." "$root"
cd "$SCRATCH"
export PATH="$root/bin:$PATH"

[ -z "$(find "$root" ! -perm -o=r -o -xtype l -o -type l -lname '/*')" ]
cartwright --version | grep -E '^cartwright [0-9]+\.[0-9]+\.[0-9]+$'
for starter in "$repository"/games/starters/*/; do
    name=$(basename "$starter")
    cartwright new "$name" "$name"
    # Its video takes seconds to encode.
    [ "$name" = fmv ] || cartwright build "$name"
done
cartwright test rpg
(cd "$root/share/doc/cartwright" && bash -euo pipefail "$repository/tests/cli/docs-links.sh")

sed -i 's/libmgba\.so/libnone.so/' "$root/lib/cartwright/kit/modules/stepper.so"
if cartwright test rpg --strict 2>said.txt; then exit 1; fi
grep -F "in the package 'libmgba0.10'" said.txt

groff -Kutf8 -man -Tutf8 -P-cbou -ww "$root/share/man/man1/cartwright.1" >man.txt 2>warnings.txt
[ ! -s warnings.txt ]
grep -F 'cartwright export web [DIR|ROM]' man.txt
grep -F -- '-o, --output ROM' man.txt

in_bash() {
    bash -c 'source "$0"; COMP_WORDS=(cartwright "$@") COMP_CWORD=$#; _cartwright; echo "${COMPREPLY[*]}"' \
        "$root/share/bash-completion/completions/cartwright" "$@"
}
[ "$(in_bash bu)" = build ]
[ "$(in_bash new rp)" = rpg ]
[ "$(in_bash export web my-game --ti)" = --title ]
[ "$(in_bash build '')" = '' ]
[ "$(zsh -c 'compadd() { echo $2 }; words=(cartwright export "") CURRENT=3; source $1' - \
    "$root/share/zsh/site-functions/_cartwright")" = web ]

"$repository/scripts/install" --remove "$root"
[ -z "$(find "$root" ! -type d)" ]
