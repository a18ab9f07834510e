engine: rpg
title: Bad Names
start: { at: yard }
renamed:
  court: yeard
  met: greeted
maps:
  yard: { file: yard.png }
