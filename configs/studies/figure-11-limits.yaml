# Figure 11: where the curves level off, against how far the figures move
title: "Figure 11: where the curves level off"
kind: theory
standing: >-
  Rosenblatt, Psychological Review 65(6), 1958, from notes on the paper. The three limits are printed, and are theory.
  "The Design of an Intelligent Automaton" (1958), from notes on a machine-read copy, gives 88.7% again.
assumed: >-
  The machines of figure-11, after 1,000 stimuli of each class. A machine agrees within 3 points. The last three rows
  run no machine: they check the paper's arithmetic, to its last digit.
experiment: letters
set: {response.layout: rival-sets, response.compare: means, reinforcement.mode: forced, reinforcement.rule: reward,
      association.threshold: 3, plugboard.fan_out: 0, memory.travel: 100000, training.epochs: 1, data.figures: [square, circle],
      data.outline: true, data.size: 12, data.rotation: 0, data.count: 1250, data.test: 0.2}
given: {stimuli: 1000}
y_label: chance
vary: {key: data.shift, label: greatest shift, values: [0.25, 0.5, 1, 3]}
panels:
  - {name: 100 units in a set, set: {association.units: 200}, given: {units: 100}}
  - {name: 200 units in a set, set: {association.units: 400}, given: {units: 200}}
  - {name: 500 units in a set, set: {association.units: 1000}, given: {units: 500}}
cases:
  - {name: Pg of alpha}
  - {name: Pc within a class, measure: pc-same}
  - {name: Pc between classes, measure: pc-other}
  - {name: Pa, measure: pa-slides}
  - {name: Pg of gamma, set: {reinforcement.system: gamma}}
  - name: the limit from the paper's constants
    measure: curve-formula
    given: {stimuli: 1000000000, pa: 0.05, pc_same: 0.09, pc_other: 0.06, spread_same: 0.045, spread_other: 0.03}
standard_errors: 2
claims:
  - {published: A limit of 88.7%, panel: 100 units in a set, case: &both [Pg of alpha, Pg of gamma],
     across: &unknown the pictures and the value system, least: 0.857, most: 0.917}
  - {published: A limit of 96.4%, panel: 200 units in a set, case: *both, across: *unknown, least: 0.934, most: 0.994}
  - {published: A limit of 99.8%, panel: 500 units in a set, case: *both, across: *unknown, least: 0.968}
  - {published: 88.7% follows from the constants, panel: 100 units in a set, case: &formula the limit from the paper's constants,
     at: 3, least: 0.886, most: 0.888, mark: 0.887}
  - {published: 96.4% follows from the constants, panel: 200 units in a set, case: *formula, at: 3, least: 0.963, most: 0.965, mark: 0.964}
  - {published: 99.8% follows from the constants, panel: 500 units in a set, case: *formula, at: 3, least: 0.997, most: 0.999, mark: 0.998}
remark: >-
  How far the figures move decides the result, and none of our pictures has the paper's constants. The paper's condition
  for generalising is that Pa lies between the two values of Pc, which neither our slides nor the figure's own constants
  meet. For 100 units its constants give 89.2%, and its drawn curve levels off just under 90%. But 88.7% is printed in two
  papers, so it is no slip of one printer. It is Rosenblatt's own figure, and we cannot say how he reached it.
