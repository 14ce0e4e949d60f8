# Hardware: 26 letters in two typefaces
title: 26 letters in two typefaces
standing: On the hardware. Principles of Neurodynamics, quoted second-hand; wiring and training sizes unknown.
assumed: As the alphabet, with a sans and a serif face. "Not learned" means at most 95% of its own slides.
experiment: alphabet
set: {data.typefaces: [sans, serif], data.count: 2, memory.travel: 128}
measure: train
cases:
  - {name: ideal parts}
  - {name: worn parts, set: {retina.noise: 0.1, retina.spread: 0.1, memory.travel: 16, memory.speed_spread: 0.2, memory.backlash: 1}}
claims:
  - {published: Not learned, case: ideal parts, most: 0.95}
  - {published: Not learned, case: worn parts, most: 0.95}
remark: >-
  With ideal parts the simulator does better than the record, and with our guess at worn parts it does not. Imperfect hardware is a likely reason for the failure, but the typefaces also differ.
