# The alpha and gamma value systems under forced training
title: Alpha against gamma
kind: own
standing: Our own question, on letters. The 1958 paper compares the value systems on random stimuli, in its Figure 10; see figure-10.
assumed: The letters built-in, trained by force for one pass, with the end stops out of reach.
experiment: letters
set: {data.count: 300, data.test: 0.3, memory.travel: 100000, reinforcement.mode: forced, training.epochs: 1}
vary: {key: data.limit, label: slides of each letter, values: [3, 10, 30, 100, 200]}
cases:
  - {name: alpha}
  - {name: gamma, set: {reinforcement.system: gamma}}
claims:
  - {published: None for letters, case: alpha, at: 200}
  - {published: None for letters, case: gamma, at: 200}
