# Hardware: E against X on noisy slides
title: E against X, noisy
standing: On the hardware. Principles of Neurodynamics, quoted second-hand; wiring and training sizes unknown.
assumed: As the clean study, with cells flipped at random. The record gives no amount of noise; the claims are judged at 10%.
experiment: letters
set: {data.shift: 1, memory.travel: 128, training.epochs: 30}
vary: {key: data.noise, label: share of cells flipped, values: [0, 0.05, 0.1, 0.2, 0.3]}
cases:
  - {name: 10+10 wires}
  - {name: 3+1 wires, set: {plugboard.excitatory: 3, plugboard.inhibitory: 1, association.threshold: 2}}
claims:
  - {published: One perceptron unaffected, case: 3+1 wires, at: 0.1, minus_at: 0, least: -0.03}
  - {published: The other near 75%, case: 10+10 wires, at: 0.1, least: 0.7, most: 0.8}
remark: >-
  Neither of our wirings falls to 75% at this noise. The record gives neither the noise nor how its two perceptrons differed, so the likely reason is our guess at them.
