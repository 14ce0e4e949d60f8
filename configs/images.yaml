# Your own pictures: mark1 train --data FOLDER
data: {source: none}
camera:
  background: auto
  pen: 2.3
  even_light: true
  frame: true
  centre: true
  stretch: 0.8
  fill: 0.8
  # These are changed if the training pictures clearly call for it.
  choose: [camera.colour, camera.stretch, camera.frame, camera.centre, camera.tones, camera.sharpen,
           retina.threshold, retina.dither]
plugboard: {scheme: local, window: 6, excitatory: 3, inhibitory: 3}
association: {units: 512, threshold: 1}
memory: {travel: 128}
response: {layout: full}
reinforcement: {rule: rival, margin: 128, averaging: true}
training: {epochs: 10}
