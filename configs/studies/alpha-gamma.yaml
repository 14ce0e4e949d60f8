# The alpha and gamma value systems under forced training
title: Alpha against gamma
standing: The systems are from Rosenblatt, Psychological Review 65(6), 1958. Our sources give no figure to compare.
assumed: The letters built-in, trained by force for one pass, with the end stops out of reach.
experiment: letters
set: {data.count: 300, data.test: 0.3, memory.travel: 100000, reinforcement.mode: forced, training.epochs: 1}
vary: {key: data.limit, label: slides of each letter, values: [3, 10, 30, 100, 200]}
cases:
  - {name: alpha}
  - {name: gamma, set: {reinforcement.system: gamma}}
claims:
  - {published: No figure, case: alpha, at: 200}
  - {published: No figure, case: gamma, at: 200}
