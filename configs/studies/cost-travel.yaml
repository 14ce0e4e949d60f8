# What the hardware costs: short travel
title: The cost of short travel
kind: own
standing: Our own question about the simulated hardware. We know of no published figure for it.
assumed: The digits built-in, with the same steps and nearer end stops.
experiment: digits
vary: {key: memory.travel, label: steps to an end stop, values: [1, 2, 4, 8, 16, 32, 64]}
cases:
  - {name: digits}
claims:
  - {published: None, case: digits, at: 2}
  - {published: None, case: digits, at: 64}
