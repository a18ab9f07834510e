engine: rpg
title: Mistakes
start: { at: yard.gate }
items: { key: { type: quest } }
maps:
  yard:
    file: ../text/hill.png
    places:
      gate: { x: 1, y: 1 }
      cat: { x: 2, y: 2, sprite: ../../../assets/art/hero.png, if: met_eldr or }
