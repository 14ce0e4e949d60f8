# A trainer who is sometimes wrong
title: A trainer who is sometimes wrong
kind: own
standing: Our own question. We know of no published figure for it.
assumed: The letters built-in, for 20 passes. The trainer errs afresh on each trial.
experiment: letters
set: {data.count: 200, memory.travel: 100000, training.epochs: 20}
vary: {key: training.trainer_error, label: share of wrong labels, values: [0, 0.1, 0.2, 0.3, 0.4]}
cases:
  - {name: corrective}
  - {name: forced, set: {reinforcement.mode: forced}}
  - {name: corrective and averaged, set: {reinforcement.averaging: true}}
claims:
  - {published: No figure, case: corrective, at: 0.3}
  - {published: No figure, case: forced, at: 0.3}
  - {published: No figure, case: corrective and averaged, at: 0.3}
