# Giving the pearl away works only until the map is entered again.
s/{ move isle.guard up }/{ take pearl  move isle.guard up }/
