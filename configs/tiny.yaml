# Eight A-units, one R-unit and four slides: arithmetic that fits a blackboard
seed: 0
data:
  figures: [horizontal, vertical]
  count: 2
  size: 18
  shift: 3
  test: 0
plugboard: {scheme: random, excitatory: 3, inhibitory: 1}
association: {units: 8, threshold: 1}
memory: {travel: 6, step_seconds: 0.5}
response: {layout: source-sets}
training: {epochs: 10}
