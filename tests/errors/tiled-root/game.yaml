engine: rpg
start: { at: m }
maps:
  m: { file: m.tmx }
