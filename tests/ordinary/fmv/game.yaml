engine: fmv
title: Canyon
video: canyon.mp4
