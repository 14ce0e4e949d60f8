# Digits within the limits of 1960: 512 dials, 8 lamps, and cords that learn
# For all of MNIST, give it with --data. docs/performance.md says which of its aids the real machine lacked.
extends: digits
plugboard: {scheme: local, window: 10, excitatory: 8, inhibitory: 8, fan_out: 40}
association: {units: 512, threshold: 2}
memory: {travel: 512}
response: {layout: source-sets, units: 8, code: error-correcting, reading: nearest}
reinforcement: {rule: independent, margin: 200}
training: {epochs: 42}
rewiring: {passes: 40, reach: 6, slides: 30000}
