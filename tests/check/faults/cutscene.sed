# A dance that happens only once is no cause for doubt.
s/{ say "Only moths." }/if not danced { set danced  move town.mayor right 2  move town.mayor up  move town.mayor left }/
