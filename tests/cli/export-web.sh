# What `export web` writes, and what it refuses. `make test-web` plays the page in a browser.
export XDG_CACHE_HOME=$(dirname "$CARTWRIGHT")/cache
cd "$SCRATCH"
refuses() {
    local message=$1
    shift
    if "$@" 2>errors.txt; then echo "accepted: $*" && exit 1; fi
    grep -F "$message" errors.txt || { cat errors.txt && exit 1; }
}

"$CARTWRIGHT" new rpg "my game" >/dev/null
"$CARTWRIGHT" build "my game" -o game.gb
"$CARTWRIGHT" export web "my game" -o site/ --title '<b>Tom & "Jo"</b> @LICENSE@'
grep -qF '<h1>&lt;b&gt;Tom &amp; &quot;Jo&quot;&lt;/b&gt; @LICENSE@</h1>' site/index.html
cut -d'"' -f2 site/rom.js | base64 -d | cmp - game.gb
unzip -q site.zip -d unzipped
diff -r site unzipped
grep -oP '(src|href)="\K[^"]+' site/index.html | grep -v '^data:' | (cd site && xargs ls)
grep -q 'Version 3, 29 June 2007' site/emulator/GPL-3.0.txt
grep -q 'Mozilla Public License' site/emulator/MPL-2.0.txt
grep -q 'Permission is hereby granted' site/NOTICE.txt

# With the cache filled it needs no npm, and the same game gives the same zip.
mv site.zip first.zip
PATH=/nowhere "$CARTWRIGHT" export web game.gb -o site --title '<b>Tom & "Jo"</b> @LICENSE@'
cmp site.zip first.zip

refuses "the package 'npm'" env PATH=/nowhere XDG_CACHE_HOME="$PWD/empty" "$CARTWRIGHT" export web game.gb -o site
cp -r "$XDG_CACHE_HOME" spoiled
for tarball in spoiled/cartwright/*; do echo >>"$tarball"; done
refuses SHA-256 env XDG_CACHE_HOME="$PWD/spoiled" "$CARTWRIGHT" export web game.gb -o site
head -c 40000 game.gb >half.gb
refuses 'not a whole Game Boy ROM' "$CARTWRIGHT" export web half.gb -o site
echo mine >art.zip
refuses "art.zip' holds files" "$CARTWRIGHT" export web game.gb -o art
refuses 'is no earlier export' "$CARTWRIGHT" export web game.gb -o "my game"
"$CARTWRIGHT" new fmv film >/dev/null
refuses 'plays Game Boy games' "$CARTWRIGHT" export web film -o site
cmp site.zip first.zip
