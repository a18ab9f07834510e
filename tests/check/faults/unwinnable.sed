# Nobody hands out the key.
s/  give key//
