engine: rpg
title: Mistakes
start: { at: yard }
maps:
  yard: { file: ../text/hill.png }
