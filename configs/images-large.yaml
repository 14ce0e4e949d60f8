# A large machine for your own pictures: mark1 train images-large --data FOLDER
extends: images
camera:
  deskew: true
  choose: [camera.colour, camera.deskew, camera.stretch, camera.frame, camera.centre, camera.tones, camera.sharpen,
           retina.threshold, retina.dither]
plugboard: {scheme: local, window: 8, excitatory: 5, inhibitory: 5}
association: {units: 32768, threshold: 2}
memory: {travel: 2000}
reinforcement: {margin: 8000}
training: {epochs: 30, jitter_shift: 1, jitter_rotation: 30, jitter_size: 0.1, jitter_bend: 1.2}
