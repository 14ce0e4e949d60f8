# The word reader's machine. The chain takes the place of its potentiometers and R-units
data: {source: none}
camera: {background: auto, pen: 1.9, frame: true, stretch: 0.8, fill: 0.95}
plugboard: {scheme: local, window: 10, excitatory: 5, inhibitory: 5}
association: {units: 8192, threshold: 3}
response: {layout: full}
reinforcement: {margin: 400}
training: {epochs: 12}
