maps:
  007: { file: maps/007.tmj }
heroes:
  null:
    name: no
    stats: { strength: 55, dexterity: 60, perception: 40, charisma: 45, vitality: 24 }
items:
  off:
    name: 007
    type: quest
    description: >
      Très
      secret.
