# Hardware: 26 letters in a fixed position
title: 26 letters in a fixed position
kind: hardware
standing: On the hardware. Principles of Neurodynamics, which we know only from quotations. They give neither the wiring nor the amount of training.
assumed: >-
  10+10 wires, ideal parts, and correction. Five R-units spell a binary code, as in the record.
  "Learned" means 99% of its own slides. "About the limit" means that the whole machine does not learn twice as many.
experiment: alphabet
set: {memory.travel: 128}
measure: train
vary: {key: association.units, label: A-units, values: [32, 64, 128, 256, 512]}
panels:
  - {name: 10 passes, set: {training.epochs: 10}}
  - {name: 200 passes}
cases:
  - {name: one typeface}
  - {name: two typefaces, set: {data.typefaces: [sans, serif], data.count: 2}}
standard_errors: 2
claims:
  - {published: It can be learned, panel: 200 passes, case: one typeface, at: 512, least: 0.99}
  - {published: About the machine's limit, case: two typefaces, at: 512, across: the number of passes, most: 0.99}
  - {published: "The same, if it means the capacity of its memory", panel: 200 passes, case: two typefaces, at: 512, most: 0.99}
remark: >-
  Given enough passes, half the A-units learn two typefaces, so an ideal machine's memory is far from full at 26
  letters. If the real one was at its limit, the likely limit was its parts or the time for training. The study
  two-typefaces tries both.
