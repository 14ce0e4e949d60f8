# Digits, with a plugboard that learns: watch the A-units find strokes
# For all of MNIST, give it with --data.
extends: digits
plugboard: {scheme: local, window: 8, excitatory: 8, inhibitory: 8}
association: {units: 512, threshold: 2}
memory: {travel: 1024}
reinforcement: {margin: 900}
training: {epochs: 40, jitter_shift: 0.5, jitter_rotation: 8, jitter_size: 0.07, jitter_bend: 0.8}
rewiring: {passes: 36, reach: 2, slides: 60000}
