# What the hardware costs: poor resistors, supplies and comparators
title: How bad the circuit's parts may be
kind: own
standing: Our own question about our own circuit. The real machine's values are unknown.
assumed: >-
  The circuit built-in, with one kind of part made worse at a time. One machine learns through those parts. The other
  learns with ideal sums, and its wipers are then set in the same circuit.
experiment: circuit
set: {circuit.tolerance: 0, circuit.off_centre: 0, circuit.offset: 0, training.epochs: 15}
vary: {key: times, label: times as bad, values: [1, 3, 10, 30, 90]}
panels:
  - {name: resistors within 1%, times: {circuit.tolerance: 0.01}}
  - {name: potentiometers of 100 kΩ, times: {circuit.potentiometer: 100000}}
  - {name: supplies 0.2 V off centre, times: {circuit.off_centre: 0.2}}
  - {name: comparators within 0.1 V, times: {circuit.offset: 0.1}}
cases:
  - {name: learns through them}
  - {name: learns with ideal sums, set: {circuit.enabled: false}, tested_with: {circuit.enabled: true}}
claims:
  - {published: None, case: learns through them, at: 10, panel: supplies 0.2 V off centre}
  - {published: None, case: learns with ideal sums, at: 10, panel: supplies 0.2 V off centre}
remark: >-
  Errors that differ from dial to dial average out, so even resistors that are up to 90% off do little harm on this easy
  task. An error that all dials share adds up: with ideal training, supplies 2 V off centre leave only guessing. Learning
  through the circuit makes up for 6 V, and fails at 18 V, where no wiper can reach 0 V.
