engine: city
title: Cité
scenarios:
  no: { name: Forêt, map: maps/willow.txt }
