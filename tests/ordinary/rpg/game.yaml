# A file of each text format, for tests/cli/ordinary-files.sh and the fuzzers.
engine: rpg
title: Café
include: more.yaml
start: { at: no.007, party: [null] }
maps:
  no:
    name: Forêt
    tileset: art/tiles.png
    tiles: { off: 152 }
    legend: { ".": 0, "#": { tile: 5, solid: true }, é: { tile: 2, name: door, to: on.yes } }
    grid: |
      #####
      #..é#
      #...#
    places:
      007: { x: 1, y: 1 }
      zoé: { x: 1, y: 2, sprite: art/cat.png }
  on: { file: maps/on.tmx }
