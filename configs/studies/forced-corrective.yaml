# Reinforcing every trial, against correcting only errors
title: Forced against corrective training
kind: own
standing: Our own question. We know of no published figure for it.
assumed: The letters built-in, with 200 slides of each letter and the end stops out of reach.
experiment: letters
set: {data.count: 250, memory.travel: 100000}
vary: {key: training.epochs, label: passes, values: [1, 2, 4, 8, 16]}
cases:
  - {name: corrective}
  - {name: forced, set: {reinforcement.mode: forced}}
claims:
  - {published: No figure, case: corrective, at: 16}
  - {published: No figure, case: forced, at: 16}
