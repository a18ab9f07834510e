engine: rpg
title: Color Only
hardware: cgb
start: { at: room }
maps:
  room: { tileset: tiles.png, legend: { ".": 0 }, grid: "..." }
