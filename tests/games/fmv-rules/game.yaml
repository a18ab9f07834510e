engine: fmv
title: Rules of the Road
video: canyon.mp4
picture: rich
start: intro
lives: 2
