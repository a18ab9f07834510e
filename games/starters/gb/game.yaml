# A game in C. Change anything, and run `cartwright play`. The build declares what is named here in build/assets.h.
engine: gb
title: Meadow

maps:
  meadow: { file: maps/meadow.tmx }   # open it in Tiled

walks:
  hero: art/hero.png
