# Hardware: 26 letters in two typefaces
title: 26 letters in two typefaces
kind: hardware
standing: >-
  On the hardware. Quotations of Principles of Neurodynamics, and one transcription of the caption of Navy photograph
  330-PSA-80-60. The caption does not say whether the second typeface was trained on.
assumed: >-
  As the alphabet, with our own sans and serif faces. The worn parts are a guess: noisy and uneven cells, short travel,
  uneven motors and backlash. "Not learned" means at most 95%, and "85%" means 80 to 90.
experiment: alphabet
set: {memory.travel: 128}
measure: train
y_label: right
vary: {key: training.epochs, label: passes, values: [5, 10, 20, 50, 200]}
panels:
  - {name: ideal parts}
  - {name: worn parts, set: {retina.noise: 0.1, retina.spread: 0.1, memory.travel: 16, memory.speed_spread: 0.2, memory.backlash: 1}}
cases:
  - {name: one face}
  - {name: both faces, set: {data.typefaces: [sans, serif], data.count: 2}}
  - {name: the second face untrained, tested_with: {data.typefaces: [serif]}}
standard_errors: 2
claims:
  - {published: Two faces not learned, case: both faces, across: "the number of passes, and the state of the parts", most: 0.95}
  - {published: 85% with a second face, case: [both faces, the second face untrained], least: 0.8, most: 0.9,
     across: "the same, and whether the second was trained on"}
remark: >-
  The record has one face without error and two faces not learned. None of our settings clearly gives both. With ideal
  parts, 10 passes come nearest and 20 learn everything. The worn machine fails on one face too, so it does not explain
  the record. An untrained second face scores far under 85%, though our two faces may differ more than the real ones
  did.
