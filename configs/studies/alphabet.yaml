# Hardware: 26 letters in a fixed position
title: 26 letters in a fixed position
standing: On the hardware. Principles of Neurodynamics, quoted second-hand; wiring and training sizes unknown.
assumed: 512 A-units with 10+10 wires, 5 R-units, ideal parts, up to 200 passes.
experiment: alphabet
set: {memory.travel: 128}
measure: train
cases:
  - {name: one typeface}
claims:
  - {published: Learned; about the machine's limit, case: one typeface, least: 0.99}
