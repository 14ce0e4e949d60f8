# Figure 11's learning curves, from the formula
title: "Figure 11: square against circle"
standing: Rosenblatt, Psychological Review 65(6), 1958. Theory, not a run.
assumed: Nothing. The constants are the paper's. Agreeing means within 0.1 of a point, the paper's last digit.
experiment: letters
measure: curve-formula
vary: {key: stimuli, label: stimuli of each class, values: [1, 3, 10, 30, 100, 300, 1000, 3000, 10000, 100000, 1000000]}
cases:
  - {name: 100 A-units, given: {units: 100, pa: 0.05, pc_same: 0.09, pc_other: 0.06, spread_same: 0.045, spread_other: 0.03}}
  - {name: 200 A-units, given: {units: 200, pa: 0.05, pc_same: 0.09, pc_other: 0.06, spread_same: 0.045, spread_other: 0.03}}
  - {name: 500 A-units, given: {units: 500, pa: 0.05, pc_same: 0.09, pc_other: 0.06, spread_same: 0.045, spread_other: 0.03}}
claims:
  - {published: A limit of 88.7%, case: 100 A-units, at: 1000000, least: 0.886, most: 0.888}
  - {published: A limit of 96.4%, case: 200 A-units, at: 1000000, least: 0.963, most: 0.965}
  - {published: A limit of 99.8%, case: 500 A-units, at: 1000000, least: 0.997, most: 0.999}
remark: >-
  The paper's own constants give 89.2% for 100 A-units. Its 88.7% is probably a slip in the arithmetic.
