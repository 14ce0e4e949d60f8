# What the hardware costs: photocell noise
title: The cost of photocell noise
kind: own
standing: Our own question about the simulated hardware. We know of no published figure for it.
assumed: The digits built-in, with noise in training and in testing.
experiment: digits
vary: {key: retina.noise, label: noise, values: [0, 0.1, 0.2, 0.3, 0.5]}
cases:
  - {name: digits}
claims:
  - {published: None, case: digits, at: 0}
  - {published: None, case: digits, at: 0.3}
