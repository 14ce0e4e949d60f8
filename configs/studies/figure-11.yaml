# Figure 11: learning curves for square against circle, on machines and by formula
title: "Figure 11: square against circle"
kind: theory
standing: >-
  Rosenblatt, Psychological Review 65(6), 1958, from notes on the paper. The figure is theory, not a run. It takes Pa as 0.05, and Pc as 0.09 within a class
  and 0.06 between classes. We do not know which pictures would give those constants.
assumed: >-
  The paper's standard experiment: two rival source sets, every response forced once, and the larger mean wins. Outlines
  12 cells high; 10+10 wires and θ = 3, which give Pa near 0.05. Pr is the score on the slides taught, and Pg on 250 new
  ones of each class. "Own constants" are measured on each machine. The formula's term for Pr is our derivation.
experiment: letters
set: {response.layout: rival-sets, response.compare: means, reinforcement.mode: forced, reinforcement.rule: reward,
      association.threshold: 3, plugboard.fan_out: 0, memory.travel: 100000, training.epochs: 1, data.figures: [square, circle],
      data.outline: true, data.size: 12, data.rotation: 0, data.count: 1250, data.test: 0.2}
y_label: right
vary: {key: stimuli, label: stimuli of each class, values: [1, 10, 100, 1000]}
panels:
  - {name: 100 units in a set; shift 1, set: {association.units: 200, data.shift: 1}, given: {units: 100}}
  - {name: 200 units in a set; shift 1, set: {association.units: 400, data.shift: 1}, given: {units: 200}}
  - {name: 500 units in a set; shift 1, set: {association.units: 1000, data.shift: 1}, given: {units: 500}}
  - {name: 100 units in a set; shift 3, set: {association.units: 200, data.shift: 3}, given: {units: 100}}
  - {name: 200 units in a set; shift 3, set: {association.units: 400, data.shift: 3}, given: {units: 200}}
  - {name: 500 units in a set; shift 3, set: {association.units: 1000, data.shift: 3}, given: {units: 500}}
cases:
  - {name: Pr, measure: train}
  - {name: Pg}
  - {name: Pg by formula with own constants, measure: own-curve-formula}
  - name: Pr by formula with the paper's
    measure: recall-formula
    given: &paper {pa: 0.05, pc_same: 0.09, pc_other: 0.06, spread_same: 0.045, spread_other: 0.03}
  - {name: Pg by formula with the paper's, measure: curve-formula, given: *paper}
standard_errors: 2
claims:
  - {published: Pr falls as more is taught, case: Pr, at: 1000, minus_at: 1, across: the pictures, most: -0.01}
  - {published: Pg rises, case: Pg, at: 1000, minus_at: 1, across: the pictures, least: 0.01}
  - {published: The two meet, case: Pr, at: 1000, minus: Pg, across: the pictures, least: -0.03, most: 0.03}
  - {published: The formula gives a machine's Pg, case: Pg, at: 1000, minus: Pg by formula with own constants,
     across: the pictures, least: -0.03, most: 0.03}
remark: >-
  The curves have the published shape, but level off lower. The formula promises too much even with each machine's own
  constants, and more so for larger machines. A likely reason is that, as we have it, it takes all slides of a class to
  be equally typical, and both classes to fire equally many units; our squares light more cells than our circles. So
  this is no test of the paper's numbers, whose pictures we lack.
