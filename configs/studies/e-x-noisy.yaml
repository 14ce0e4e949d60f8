# Hardware: E against X on noisy slides
title: E against X, noisy
kind: hardware
standing: On the hardware. Principles of Neurodynamics, which we know only from quotations. They give neither the wiring nor the amount of training.
assumed: >-
  As the clean study at a shift of 1, for 30 passes, with cells flipped at random in training and in testing.
  The record does not say what the noise was, nor that the two perceptrons were wired differently.
experiment: letters
set: {data.count: 200, data.test: 0.6, data.shift: 1, memory.travel: 128, training.epochs: 30}
vary: {key: data.noise, label: share of cells flipped, values: [0, 0.05, 0.1, 0.2, 0.3, 0.4]}
cases:
  - {name: 10+10 wires}
  - {name: 3+1 wires, set: {plugboard.excitatory: 3, plugboard.inhibitory: 1, association.threshold: 2}}
standard_errors: 2
claims:
  - {published: One perceptron unaffected, case: &both [10+10 wires, 3+1 wires], at: &noisy [0.05, 0.1, 0.2, 0.3, 0.4],
     across: &unknown "the noise, and how the two differed", minus_at: 0, least: -0.03}
  - {published: The other near 75%, case: *both, at: *noisy, across: *unknown, least: 0.7, most: 0.8}
remark: >-
  Our two wirings decline together. No amount of noise leaves one unaffected and the other near 75%, so these runs do
  not explain the difference between the real two.
