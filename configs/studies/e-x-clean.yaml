# Hardware: E against X on clean slides
title: E against X, clean
kind: hardware
standing: On the hardware. Principles of Neurodynamics, which we know only from quotations. They give neither the wiring nor the amount of training.
assumed: >-
  Two guesses at the wiring of the 240 A-units; 80 slides of each letter, turned up to 5°; correction for up to 100
  passes; scored on 120 new slides of each. "Perfect" means 99%.
experiment: letters
set: {data.count: 200, data.test: 0.6, memory.travel: 128}
vary: {key: data.shift, label: greatest shift, values: [0, 1, 2, 3, 4]}
cases:
  - {name: 10+10 wires}
  - {name: 3+1 wires, set: {plugboard.excitatory: 3, plugboard.inhibitory: 1, association.threshold: 2}}
standard_errors: 2
claims:
  - {published: Both perceptrons perfect, case: [10+10 wires, 3+1 wires], across: "the wiring, and how many cells the letters moved", least: 0.99}
remark: >-
  Letters that move by a cell or less are learned almost perfectly. At the built-in's shift of 2 the score is near the
  bar, and beyond it the score falls.
