engine: rpg
title: Faults
frame: hill.png
start: { at: hill }
maps:
  hill: { file: hill.png }
items:
  sword: { name: The sword of the ancient kings, type: melee, damage: 1d6 }
  key:
    type: quest
    description: It opens the door to the cellar, and the door behind that, and also, as it turns out, every other door in town.
words:
  new_gaem: Start
  items: Things that we carry
  healed: Healed {amuont}.
