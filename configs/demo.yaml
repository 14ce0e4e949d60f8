# Four shapes on the historic machine: what the panel learns when it opens
data:
  figures: [circle, square, triangle, cross]
  outline: true                       # as a visitor would draw them
  count: 16
  size: 13
  size_spread: 0.25
  shift: 2
  rotation: 12
  test: 0.25
camera: {frame: true, stretch: 0.8, fill: 0.8}     # so that a visitor may draw anywhere, at any size
plugboard: {scheme: local, window: 8, excitatory: 4, inhibitory: 4, fan_out: 40}
association: {units: 512, threshold: 1}
memory:
  travel: 8                           # few steps, so that one pulse turns a pointer by 17°
  step_seconds: 0.8
response: {layout: source-sets}
reinforcement: {margin: 50}
training: {epochs: 4}
