# Handwritten digits: the bundled sample of MNIST
data: {source: mnist-sample}
camera: {background: auto, pen: 2.3, frame: true, centre: true, deskew: true, stretch: 0.5, fill: 0.85}
plugboard: {scheme: local, window: 6, excitatory: 3, inhibitory: 3}
association: {units: 512, threshold: 1}
memory: {travel: 64}
response: {layout: full}
reinforcement: {rule: rival, margin: 128, averaging: true}
training: {epochs: 6}
