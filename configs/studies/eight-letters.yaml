# Hardware: eight letters in random positions
title: Eight letters in random positions
kind: hardware
standing: On the hardware. Principles of Neurodynamics, which we know only from quotations. They give neither the wiring nor the amount of training.
assumed: >-
  A to H, 10 cells high, shifted at random across and down; 512 A-units with 10+10 wires and 3 R-units; correction for
  up to 60 passes. "Learned" means 90% of its own slides. The record claims nothing about new positions.
experiment: alphabet
set: {data.figures: [A, B, C, D, E, F, G, H], data.size: 10, data.count: 450, data.test: 0.1, memory.travel: 128, training.epochs: 60}
y_label: right
vary: {key: data.shift, label: greatest shift, values: [1, 2, 3, 4]}
panels:
  - {name: 40 slides of each, given: {stimuli: 40}}
  - {name: 400 slides of each, given: {stimuli: 400}}
cases:
  - {name: its own slides, measure: train}
  - {name: new slides}
standard_errors: 2
claims:
  - {published: Learned; no figure, case: its own slides, across: "how many cells the letters moved, and the number of slides", least: 0.9}
remark: >-
  The machine learns its slides when the letters move a little, and not when they move far. Ten times the slides helps
  with new ones at small shifts, and barely at large ones, where the machine cannot even fit them.
