engine: fmv
title: Canyon Run
video: footage/canyon.mp4 # put your own here: any size, rate or shape
picture: tall             # or rich: wider, with more colours and frames
start: title_screen       # a new game begins with chapters/level1.xml
lives: 3
