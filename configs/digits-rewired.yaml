# Digits, with a plugboard that learns: watch the A-units find strokes
# For all of MNIST, give it with --data.
extends: digits
plugboard: {scheme: local, window: 10, excitatory: 8, inhibitory: 8}
association: {units: 512, threshold: 2}
memory: {travel: 256}
reinforcement: {margin: 256}
training: {epochs: 22, jitter_shift: 0.5, jitter_rotation: 8, jitter_size: 0.07, jitter_bend: 0.8}
rewiring: {passes: 19, share: 0.5, reach: 3, slides: 60000}
