# Your own pictures: mark1 train --data FOLDER
data: {source: none}
camera: {even_light: true, frame: true, stretch: 0.8, fill: 0.9}
plugboard: {scheme: local, window: 6, excitatory: 3, inhibitory: 3}
association: {units: 512, threshold: 1}
memory: {travel: 256}
response: {layout: full}
reinforcement: {rule: rival, margin: 128, averaging: true}
training: {epochs: 10}
