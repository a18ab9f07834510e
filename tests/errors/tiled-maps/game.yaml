engine: rpg
title: Faults
start: { at: slanted }
maps:
  slanted: { file: slanted.tmx }
  narrow: { file: narrow.tmj }
  damaged: { file: damaged.tmx }
  missing: { file: damagd.tmx }
