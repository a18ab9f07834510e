# `cartwright play` in a real window: keys, sound, saves, screenshots and recordings.
source tests/support/window.sh
cd "$SCRATCH"
cp "$(dirname "$CARTWRIGHT")"/../tests/probe.{gb,sym} .
saved() { [ "$(od -An -tu1 -N1 probe.sav)" -eq "$1" ]; }

env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER "$CARTWRIGHT" play probe.gb >log
logged 'A screenshot is probe.screen.png'
test -s probe.screen.png -a ! -e probe.sav

SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw open_player probe.gb --scale 3
xdotool getwindowgeometry "$window" | grep 'Geometry: 480x432'
pass_frames 10
xdotool key x Return F12
eventually saved 0
cmp probe-1.png probe.screen.png
close_player
od -An -v -td2 -w2 sound.raw | awk '$1 > 1000 { loud++ } END { exit loud < 1000 }'

open_player probe.gb --record session.play --model dmg
pass_frames 10
xdotool key Return F5
pass_frames 10
xdotool keydown Tab keydown Right
pass_frames 100
xdotool keyup Tab keyup Right key x
pass_frames 2
close_player
saved 0
grep -q '^hold right' session.play
echo 'expect byte presses == 1' >>session.play
"$CARTWRIGHT" test probe.gb session.play --model dmg
