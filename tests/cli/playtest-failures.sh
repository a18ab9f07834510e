# A command that cannot do what it is told fails, and so does each `expect` of what is not so.
. tests/support/failures.sh
cp -rL tests/games/{menus,city_model} "$SCRATCH"
cd "$SCRATCH"

shop='start; talk hill.stall'
fails "$shop; buy brick" 'expected this shop to sell brick'
fails "$shop; buy plate" 'expected to buy 1, but the game allows 0'
fails "$shop; buy potion 99" 'expected to buy 99, but the game allows'
fails "$shop; sell potion 4" 'expected the party to have potion, but there is none'
fails "$shop; sell bell" 'expected to sell bell, but it is a quest item'
fails 'start; leave' 'expected a shop to be open'
fails 'start; use sword' 'expected to use sword, but the menu does not offer that'
fails 'start; use potion on dov' 'expected dov to be in the party'
fails 'start; use potion on cleo' 'expected to use potion, but'
fails 'start; equip vest on bram' 'expected bram to have vest'
fails 'start; drop potion 4' 'expected to drop 4, but the game allows 3'
fails 'start; drop bell' 'expected to drop bell'
fails 'start; hand potion to ada' 'expected to hand potion'
fails 'start; expect failure "refused" { use potion }' 'expected a failure with "refused", but the block passed'
fails 'start; expect failure "refused" { lead dov }' 'expected dov to be in the party'
fails 'start; cast jeer' 'expected a member of the party to know jeer'
fails 'start; cast trip' 'expected to cast trip, but'
fails 'start; repeat 3 { cast mend on bram }' 'expected to cast mend, but'
fails 'start; lead dov' 'expected dov to be in the party'
fails 'start; talk hill.scribe; type "Bartholomew Jr"' 'expected the name to fit'
run_failing menus

fails 'start edges; expect funds < 0' 'expected funds < 0'
fails 'start edges; expect rank capital' 'expected capital, but found'
fails 'start edges; expect bankrupt' 'expected bankruptcy'
fails 'start edges; expect powered 1,1; expect dark 1,1' 'expected 1,1 to be'
fails 'start edges; expect cell 1,1 road; expect cell 1,1 rail' 'expected .*, but found'
fails 'start edges; expect text "Nonsense"' 'expected the text "Nonsense"'
fails 'start edges; speed fast; wait 100; speed paused; expect model' 'expected .* the host'
run_failing city_model
