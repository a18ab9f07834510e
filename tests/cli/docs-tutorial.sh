# docs/tutorial.md, followed from top to bottom in a folder with a space in its name.
. tests/support/pages.sh
export XDG_CACHE_HOME=$(dirname "$CARTWRIGHT")/cache
mkdir "$SCRATCH/my games"
cd "$SCRATCH/my games"
follow tutorial.md
test -s build/web.zip
"$CARTWRIGHT" build 2>warnings.txt
[ ! -s warnings.txt ] || { cat warnings.txt && exit 1; }

"$CARTWRIGHT" help build | cmp - <("$CARTWRIGHT" build --help)
