# The pearl can be sold or dropped, and there is only one.
s/pearl: { type: quest,/pearl: { type: potion, heal: 1,/
