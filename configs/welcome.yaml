# Four shapes as a hand draws them: the machine that greets a visitor
data:
  figures: [circle, square, triangle, cross]
  freehand: true
  count: 240
  size: 16
  rotation: 20
  test: 0.1
# So that a visitor may draw anywhere, at any size, in any proportions and at a slant.
camera: {pen: 1.9, frame: true, deskew: true, stretch: 1.0, fill: 0.85}
# Each A-unit watches one small patch for ink. With no inhibitory wires, a class's weights make a picture of it.
plugboard: {scheme: local, window: 3, excitatory: 4, inhibitory: 0}
association: {units: 512, threshold: 2}
memory: {travel: 20, step_seconds: 0.4}
response: {layout: full}                # so that a class can be added, and nothing is lost
reinforcement: {rule: rival, margin: 250, averaging: true}
training: {epochs: 5, jitter_shift: 0.8, jitter_rotation: 8, jitter_size: 0.08, jitter_bend: 1.2}
