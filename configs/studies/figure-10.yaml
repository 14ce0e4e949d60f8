# Figure 10: alpha, beta and gamma, when some responses are taught more than others
title: "Figure 10: the three value systems"
kind: theory
standing: >-
  Rosenblatt, Psychological Review 65(6), 1958. The figure is theory, not a run. Its values were read by eye, and we have them from notes on the paper.
assumed: >-
  From the paper: 10,000 A-units, each with one value that feeds 20 of 100 responses, and numbers of stimuli that spread by
  half their mean. No Mark I was like this, so the machine is put together from the simulator's wiring and value systems, with no
  motors or end stops, and beta also feeds the units outside the forced set. Ours: coin-toss stimuli; 6+6 wires and θ = 3, for
  a Pa of 0.073; a unit in both rival sets counts for neither; all responses weigh alike in the score; agreeing means within
  3 points. Our notes say neither whether sums or means are compared, nor how large the retina is. The formula is ours.
experiment: letters
task: random
set: {response.layout: rival-sets, association.units: 10000, plugboard.excitatory: 6, plugboard.inhibitory: 6}
given: {responses: 100, feeds: 20, spread: 0.5, pa: 0.07, units: 1600}
measure: train
y_label: right response preferred
vary: {key: stimuli, label: stimuli for each response, values: [10, 30, 100]}
panels:
  - {name: means on a million cells, set: {response.compare: means}, given: {retinas: 2500}}
  - {name: sums on a million cells, given: {retinas: 2500}}
  - {name: means on 400 cells, set: {response.compare: means}}
  - {name: sums on 400 cells}
cases:
  - {name: Pr of alpha}
  - {name: Pr of beta, set: {reinforcement.system: beta}}
  - {name: Pr of gamma, set: {reinforcement.system: gamma}}
  - {name: Pr of gamma by formula, measure: rote-formula}
  - {name: Pg of alpha, measure: test}
  - {name: Pg of beta, measure: test, set: {reinforcement.system: beta}}
  - {name: Pg of gamma, measure: test, set: {reinforcement.system: gamma}}
standard_errors: 2
claims:
  - {published: 98%, case: Pr of gamma, at: 10, across: &unknown "sums or means, and the size of the retina", least: 0.95, mark: 0.98}
  - {published: 73%, case: Pr of gamma, at: 100, across: *unknown, least: 0.7, most: 0.76, mark: 0.73}
  - {published: 80%, case: Pr of alpha, at: 10, across: *unknown, least: 0.77, most: 0.83, mark: 0.8}
  - {published: 53%, case: Pr of alpha, at: 100, across: *unknown, least: 0.5, most: 0.56, mark: 0.53}
  - {published: 56%, case: Pr of beta, at: 10, across: *unknown, least: 0.53, most: 0.59, mark: 0.56}
  - {published: 50%, case: Pr of beta, at: 100, across: *unknown, least: 0.47, most: 0.53, mark: 0.5}
  - {published: Gamma is better than alpha, case: Pr of gamma, at: [10, 100], across: *unknown, minus: Pr of alpha, least: 0.01}
  - {published: Alpha is better than beta, case: Pr of alpha, at: 10, across: *unknown, minus: Pr of beta, least: 0.01}
  - {published: Random stimuli give no generalisation, case: [Pg of alpha, Pg of beta, Pg of gamma], most: 0.53}
remark: >-
  No one set-up gives all six published values. On a million cells, gamma follows its formula and the published curve,
  by sums or by means. Beta is as poor as published only when sums are compared; by means it equals gamma. Alpha's 80%
  lies between our result by sums and our result by means, and neither comes near it.
