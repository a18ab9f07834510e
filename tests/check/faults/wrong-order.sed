# Gossip at the inn sets the flag that stands for having the key.
s/town.inn { heal }/town.inn { heal  set briefed }/
