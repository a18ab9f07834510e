# Low Tide's opening in headless Chromium, which draws in software.
scripts/install-packages chromium
cp -rL games/lowtide tests/web/package{,-lock}.json "$SCRATCH"
(cd "$SCRATCH" && npm ci --silent --ignore-scripts)
"$CARTWRIGHT" export web "$SCRATCH/lowtide" >/dev/null
NODE_PATH=$SCRATCH/node_modules node bench/web.js "$SCRATCH/lowtide/build/web"
