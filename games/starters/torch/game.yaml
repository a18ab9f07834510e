# A torch in a dungeon, on gb/lib/torch.h. The pad walks. A: radius, B: ring, Start: method, Select: layers.
engine: gb
title: Torch

maps:
  crypt: { file: maps/crypt.tmx, dark: true }   # open it in Tiled

walks:
  hero: art/hero.png
