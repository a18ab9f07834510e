engine: city
title: Model
scenarios:
  edges: { name: Edges, about: "Jams, a shortage and a forest fire, up against each edge of the map.", map: edges.txt, funds: 90000 }
random: { goal: 6 }
buildings:
  coal: { capacity: 700 }
  road: { cost: 7 }
