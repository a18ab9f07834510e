# The pit has no rope.
s/, to: woods.edge } }/ } }/
