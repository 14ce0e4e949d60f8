# Minsky and Papert: parity, against the wires of an A-unit
title: Parity
kind: limits
standing: >-
  Minsky and Papert, Perceptrons, 1969, which we know second-hand. The theorem: to tell whether an odd number of cells is lit, on every pattern,
  some A-unit must see all those cells, however many units there are and whatever they compute. It is about what weights exist,
  and not about learning. It does not say that a perceptron cannot do parity or XOR, and it says nothing of several learning layers.
assumed: >-
  All 64 patterns of 6 cells. 512 A-units with θ = 1, each with from one to the stated number of wires, from different cells and
  with random signs; a bias; no limit of wires from a cell; correction for up to 400 passes. The controls: parity of fewer
  of the same cells, 16 times the units, and a linear programme, which finds whether any wipers would do, and so rules out a lack of passes.
experiment: letters
task: parity
set: {association.units: 512, response.bias: true, memory.travel: 100000, training.epochs: 400}
given: {cells: 6}
measure: train
y_label: share of slides or of runs
vary: {key: wires, label: most wires of an A-unit, values: [1, 2, 3, 4, 5, 6]}
panels:
  - {name: parity of 2 cells, given: {counted: 2}}
  - {name: parity of 4 cells, given: {counted: 4}}
  - {name: parity of all 6 cells}
cases:
  - {name: slides right}
  - {name: runs that learn every slide, pass_mark: 1}
  - {name: runs in which some wipers would do, measure: separable}
  - {name: "the same with 8,192 A-units", measure: separable, set: {response.layout: full, association.units: 8192, training.epochs: 0}}
standard_errors: 2
claims:
  - {published: Impossible if no unit sees all 2, panel: parity of 2 cells, at: 1, most: 0,
     case: &all [runs that learn every slide, runs in which some wipers would do, "the same with 8,192 A-units"]}
  - {published: Impossible if no unit sees all 4, panel: parity of 4 cells, case: *all, at: [1, 2, 3], most: 0}
  - {published: Impossible if no unit sees all 6, panel: parity of all 6 cells, case: *all, at: [1, 2, 3, 4, 5], most: 0}
  - {published: "Control: possible if some do", panel: parity of 2 cells, case: runs in which some wipers would do, at: 2, least: 0.5}
  - {published: "Control: possible if some do", panel: parity of 4 cells, case: runs in which some wipers would do, at: 4, least: 0.5}
  - {published: "Control: possible if some do", panel: parity of all 6 cells, case: runs in which some wipers would do, at: 6, least: 0.5}
remark: >-
  The step comes exactly where a unit can first see every counted cell, and moves with the number counted. Below it no
  wipers would do, even with 16 times the units. Runs cannot prove a theorem, and a success below the step would have
  meant a fault in the simulator. What they add is that random wiring and correction reach the bound on so small a task.
