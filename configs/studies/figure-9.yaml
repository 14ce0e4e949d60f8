# Figure 9: rote memory for random stimuli, against Pa
title: "Figure 9: rote memory for random stimuli"
kind: theory
standing: >-
  Rosenblatt, Psychological Review 65(6), 1958. The figure is theory, not a run. Its values were read by eye, and we have them from notes on the paper.
assumed: >-
  Separate source sets, 1,000 stimuli forced for each response, and the larger mean wins, as in the paper. Ours: each
  cell is lit by the toss of a coin; 5+4 wires, with θ set to give each Pa; alpha; 2 to 20 responses, each scored against
  one other; a million cells, or the Mark I's 400. A peak is read where the formula has it. Agreeing means within
  3 points, to allow for reading by eye. The formula's term for Pr is our derivation.
experiment: letters
task: random
set: {response.layout: rival-sets, response.compare: means, plugboard.excitatory: 5, plugboard.inhibitory: 4}
given: {stimuli: 1000}
y_label: right response preferred
vary: {key: pa, label: Pa, values: [0.002, 0.02, 0.09, 0.25, 0.5]}
panels:
  - {name: 100 units in a set, set: {association.units: 2000}, given: {units: 100, responses: 20}}
  - {name: "1,000 units in a set", set: {association.units: 10000}, given: {units: 1000, responses: 10}}
  - {name: "10,000 units in a set", set: {association.units: 20000}, given: {units: 10000, responses: 2}}
cases:
  - {name: Pr on a million cells, measure: train, given: {retinas: 2500}}
  - {name: Pr on 400 cells, measure: train}
  - {name: Pg on a million cells, given: {retinas: 2500}}
  - {name: Pg on 400 cells}
  - {name: Pr by formula, measure: rote-formula}
standard_errors: 2
claims:
  - {published: Pr peaks at 58%, panel: 100 units in a set, case: &pr [Pr on a million cells, Pr on 400 cells], at: 0.09,
     across: &retina the size of the retina, least: 0.55, most: 0.61, mark: 0.58}
  - {published: Pr peaks at 76%, panel: "1,000 units in a set", case: *pr, at: 0.02, across: *retina, least: 0.73, most: 0.79, mark: 0.76}
  - {published: Pr peaks at 99%, panel: "10,000 units in a set", case: *pr, at: 0.02, across: *retina, least: 0.96, mark: 0.99}
  - {published: Pr is 56%, panel: 100 units in a set, case: *pr, at: 0.5, across: *retina, least: 0.53, most: 0.59, mark: 0.56}
  - {published: Pr is 69%, panel: "1,000 units in a set", case: *pr, at: 0.5, across: *retina, least: 0.66, most: 0.72, mark: 0.69}
  - {published: Pr is 95%, panel: "10,000 units in a set", case: *pr, at: 0.5, across: *retina, least: 0.92, most: 0.98, mark: 0.95}
  - {published: "The formula, for units that fire independently", case: Pr on a million cells, minus: Pr by formula, least: -0.03, most: 0.03}
  - {published: Random stimuli give no generalisation, case: [Pg on a million cells, Pg on 400 cells], most: 0.53}
remark: >-
  On a million cells, the machine's means are within about a point of all six published values. On the Mark I's 400
  cells, large source sets fall well short: units that share so few cells do not fire independently, as the formula
  takes them to. Where a set of 100 units is often silent, at the two smallest Pa, the machine beats the formula, which
  does not allow for the rival set being silent too. A stimulus that fires no unit of the right set counts as wrong, so
  scores there can be under a half.
