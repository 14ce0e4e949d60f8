# The machine that Rosenblatt could not build, for all of MNIST (give it with --data)
extends: digits
plugboard: {scheme: local, window: 8, excitatory: 5, inhibitory: 5}
association: {units: 131072, threshold: 3}
memory: {travel: 2000}
reinforcement: {margin: 6000}
training: {epochs: 24, jitter_shift: 1, jitter_rotation: 10, jitter_size: 0.1, jitter_bend: 1.2}
