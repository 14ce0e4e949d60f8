# Digits in many hands, for reading a page
# MNIST is American, so generated pen strokes add the flagged 1, the crossed 7, the curled 9 and others.
extends: digits
data: {source: handwriting}
plugboard: {scheme: local, window: 8, excitatory: 4, inhibitory: 4}
association: {units: 4096, threshold: 2}
memory: {travel: 1000}
reinforcement: {margin: 1000}
training: {epochs: 30, jitter_shift: 1, jitter_rotation: 10, jitter_size: 0.1, jitter_bend: 1.2}
