# The demo's share of a DMG's CPU. Only the stepper sees the interrupts on single lines.
cd "$SCRATCH"
"$CARTWRIGHT" new torch game
echo 'wait 30; measure standing { wait 60 }; expect measured cpu <= 18' >cpu.play
"$CARTWRIGHT" test game cpu.play --core stepper --model dmg

# Lighting it afresh, at any line of the frame, leaves no interrupt astray.
echo 'wait 30; press a; wait 30; press a; wait 30; repeat 30 { press b; hold down 23; press select; hold up 31 }' >again.play
"$CARTWRIGHT" test game again.play --strict --model cgb
