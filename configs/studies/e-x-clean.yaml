# Hardware: E against X on clean slides
title: E against X, clean
standing: On the hardware. Principles of Neurodynamics, quoted second-hand; wiring and training sizes unknown.
assumed: 240 A-units; 80 slides of each letter, shifted up to 1 cell and turned up to 5°; two guesses at the wiring.
experiment: letters
set: {data.shift: 1, memory.travel: 128}
cases:
  - {name: 10+10 wires}
  - {name: 3+1 wires, set: {plugboard.excitatory: 3, plugboard.inhibitory: 1, association.threshold: 2}}
claims:
  - {published: Both perceptrons perfect, case: 10+10 wires, least: 0.99}
  - {published: Both perceptrons perfect, case: 3+1 wires, least: 0.99}
