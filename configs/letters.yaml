# E against X, with 240 A-units, as on the real machine
data:
  figures: [E, X]
  count: 100
  shift: 2
  rotation: 5
plugboard: {scheme: random, excitatory: 10, inhibitory: 10, fan_out: 40}
association: {units: 240, threshold: 1}
memory: {travel: 16}
response: {layout: source-sets}
training: {epochs: 100}
