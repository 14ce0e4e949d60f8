# What the hardware costs: uneven motors
title: The cost of uneven motors
kind: own
standing: Our own question about the simulated hardware. We know of no published figure for it.
assumed: The digits built-in.
experiment: digits
vary: {key: memory.speed_spread, label: spread of speed, values: [0, 0.2, 0.5, 1]}
cases:
  - {name: tight gears}
  - {name: backlash of 2 steps, set: {memory.backlash: 2}}
claims:
  - {published: None, case: tight gears, at: 0}
  - {published: None, case: tight gears, at: 1}
