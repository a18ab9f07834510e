engine: city
title: Riverside

scenarios:
  willow:
    name: Willow Bend
    about: A quiet village with room to grow. A good place to learn the job.
    map: maps/willow.txt
    funds: 8000
    year: 1950
    goal: 1000
  smokeford:
    name: Smokeford
    about: One jammed bridge, and homes in the smoke. People are leaving. Put it right.
    map: maps/smokeford.txt
    funds: 6000
    year: 1974
    goal: 3000
  gull:
    name: Gull Islands
    about: Land is scarce and bridges are dear. Can a capital rise from the sea?
    map: maps/gull.tmx
    funds: 15000
    year: 2005
    goal: 6000

# How a game on a random map starts.
random: { funds: 12000, year: 1950 }

# Redraw these as you like.
tiles: art/tiles.png
sprites: art/sprites.png

# Change any price.
# buildings:
#   road: { cost: 8, upkeep: 3 }
#   wind: { capacity: 300 }
