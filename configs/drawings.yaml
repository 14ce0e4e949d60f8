# What you draw on the panel: framed, and replayed a little differently each time
data: {source: none}
camera: {background: auto, pen: 1.9, even_light: true, frame: true, stretch: 0.9, fill: 0.8}
plugboard: {scheme: local, window: 8, excitatory: 4, inhibitory: 4}
association: {units: 512, threshold: 1}
memory: {travel: 24, step_seconds: 0.4}
response: {layout: full}
reinforcement: {rule: rival, margin: 200, averaging: true}
training: {epochs: 60, jitter_shift: 1.2, jitter_rotation: 12, jitter_size: 0.12, jitter_bend: 1.5}
