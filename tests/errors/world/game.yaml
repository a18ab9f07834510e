engine: rpg
title: Faults
start: { at: yard.wall }
maps:
  yard:
    tileset: tiles.png
    legend:
      ".": 0
      "#": { tile: 1, solid: true, name: wall }
      "d": { tile: 0, name: door, to: celar.stairs }
      "e": { tile: 0, name: exit, to: yard.dor }
      "x": 2
    grid: |
      #..d
      e...
    warp: true
    places:
      cat: { x: 1, y: 1, sprite: odd.png }
      dog: { x: 2, y: 1, sprite: dog.png, moves: patrol }
      well: { x: 9, y: 1 }
      sign: { x: 1, y: 0, if: seen }
      post: { x: 2, y: 0, moves: wander }
  cellar: { file: maps/cellar.tmx }
  odd: { file: odd.png }
  wide: { file: wide.png }
  ragged:
    tileset: tiles.png
    legend: { ".": 0 }
    grid: |
      ..?.
      ...
  empty: { wrap: true }
