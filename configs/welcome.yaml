# Four shapes as a hand draws them: the machine that greets a visitor
data:
  figures: [circle, square, triangle, cross]
  freehand: true
  count: 300
  size: 16
  rotation: 45
  test: 0.1
camera: {pen: 1.9, frame: true, stretch: 1.0, fill: 0.85}     # so that a visitor may draw anywhere, at any size
plugboard: {scheme: local, window: 8, excitatory: 4, inhibitory: 4}
association: {units: 512, threshold: 1}
memory: {travel: 24, step_seconds: 0.4}
response: {layout: full}                # so that a class can be added, and nothing is lost
reinforcement: {rule: rival, margin: 150, averaging: true}
training: {epochs: 4, jitter_shift: 0.8, jitter_rotation: 8, jitter_size: 0.08, jitter_bend: 1.2}
