engine: rpg
title: Bad zones
start: { at: field }
maps:
  field:
    file: ../database/field.png
    places:
      grass: { x: 0, y: 0 }
      bog: { x: 0, y: 0 }
    random:
      - { in: grass, encounters: rat }
      - { in: field.grass, encounters: [] }
      - { encounters: rat }
      - { in: bog, encounters: rat }
      - rat
enemies:
  rat: { stats: { vitality: 1 } }
encounters:
  rat: { enemies: [rat] }
