# What the hardware costs: coarse potentiometers
title: The cost of coarse potentiometers
kind: own
standing: Our own question about the simulated hardware. We know of no published figure for it.
assumed: The digits built-in, on a travel of 64 that is crossed in ever larger steps.
experiment: digits
vary: {key: reinforcement.pulse, label: steps in a pulse, values: [1, 2, 4, 8, 16, 32, 64]}
cases:
  - {name: averaged}
  - {name: last wipers, set: {reinforcement.averaging: false}}
claims:
  - {published: None, case: last wipers, at: 1}
  - {published: None, case: last wipers, at: 32}
