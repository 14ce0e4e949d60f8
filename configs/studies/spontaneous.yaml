# Two classes sorted with no trainer
title: Spontaneous sorting
standing: A prediction in Rosenblatt, Psychological Review 65(6), 1958.
assumed: Left and right squares; 512 A-units with 3+1 wires and θ = 2; a random start; 20 passes. "Separate" means 90%, whichever lamp stands for which side.
experiment: letters
set: {data.figures: [left, right], data.rotation: 0, association.units: 512, association.threshold: 2,
      plugboard.excitatory: 3, plugboard.inhibitory: 1, memory.travel: 1000, memory.start_spread: 2,
      reinforcement.mode: spontaneous, training.epochs: 20}
measure: sorting
vary: {key: reinforcement.decay, label: decay, values: [0, 0.01, 0.02, 0.05]}
cases:
  - {name: gamma, set: {reinforcement.system: gamma}}
  - {name: alpha}
claims:
  - {published: Two classes separate when values decay, case: gamma, at: 0.01, least: 0.9}
  - {published: Two classes separate when values decay, case: alpha, at: 0.01, least: 0.9}
remark: >-
  The wide spread comes from runs that either sort the two sides or give both the same response. The prediction is for a very large machine, and 512 A-units can fall into the second state.
