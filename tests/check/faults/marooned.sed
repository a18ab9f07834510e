# There is no boat back, and the pearl may have been left behind.
s/{ go town.home }/{ say "It leaks." }/
