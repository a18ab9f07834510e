# The demo's share of a DMG's CPU. Only the stepper sees the interrupts on single lines.
cd "$SCRATCH"
"$CARTWRIGHT" new torch game
echo 'wait 30; measure standing { wait 60 }; expect measured cpu <= 18' >cpu.play
"$CARTWRIGHT" test game cpu.play --core stepper --model dmg
