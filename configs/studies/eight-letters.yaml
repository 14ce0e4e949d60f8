# Hardware: eight letters in random positions
title: Eight letters in random positions
standing: On the hardware. Principles of Neurodynamics, quoted second-hand; wiring and training sizes unknown.
assumed: A to H, 10 cells high, shifted up to 4 cells; 40 slides of each; 512 A-units and 3 R-units; 100 passes. "Learned" means 90%.
experiment: alphabet
set: {data.figures: [A, B, C, D, E, F, G, H], data.size: 10, data.shift: 4, data.count: 50, data.test: 0.2, memory.travel: 128, training.epochs: 100}
cases:
  - {name: its own slides, measure: train}
  - {name: new positions}
claims:
  - {published: Learned; no figure, case: its own slides, least: 0.9}
  - {published: Learned; no figure, case: new positions, least: 0.9}
remark: >-
  Random wiring hardly generalises across position, and the gap between the two rows shows it. The real experiment probably used fewer positions, far more slides, or a lower bar for learning.
