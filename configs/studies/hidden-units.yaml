# Random, rewired and backpropagated hidden units, in accuracy and in work
title: Random, rewired and backpropagated hidden units
kind: own
standing: Our own question. The Mark I had only the random kind.
assumed: >-
  The camera and retina of the digits built-in, 2,000 training and 1,000 test digits, and at most 10 passes. An A-unit has 3+3 wires,
  with no limit of wires from a cell, and the margin is one step for each unit. Rewiring moves a cord of each after 8 of the passes.
  A backpropagated unit has a weight for each of the 400 cells, and its network is mark1.learners.Backpropagation at its default rate.
  An operation is one use of a wire or a weight on one digit. For the machines, the work to learn is an upper limit.
experiment: digits
set: {plugboard.fan_out: 0, memory.travel: 1024, training.epochs: 10, rewiring.reach: 2}
given: {stimuli: 200}
vary: {key: times, label: hidden units, values: [8, 16, 64, 256, 1024, 4096]}
panels:
  - {name: Accuracy, times: &size {association.units: 1, reinforcement.margin: 1}}
  - {name: Work to learn, measure: work-to-learn, times: *size}
  - {name: Work to answer one digit, measure: work-to-answer, times: *size}
cases:
  - {name: random}
  - {name: rewired, set: {rewiring.passes: 8}}
  - {name: backpropagated, given: {backpropagation: 1}}
claims:
  - {published: None, panel: Accuracy, case: random, at: 8}
  - {published: None, panel: Accuracy, case: rewired, at: 8}
  - {published: None, panel: Accuracy, case: backpropagated, at: 8}
  - {published: None, panel: Accuracy, case: random, at: 4096}
  - {published: None, panel: Accuracy, case: rewired, at: 4096}
  - {published: None, panel: Accuracy, case: backpropagated, at: 4096}
remark: >-
  Few units must learn, and many need not. Eight backpropagated units do almost as well as 256 random ones, and 64 rewired ones as
  well as those eight. From 1,024 units on, the three are within about a point. But a backpropagated unit is some 25 times the work to
  use, and 30 to 50 times to train. So for the same accuracy, random and backpropagated units take much the same work to train on this
  small, easy task. That says nothing of harder tasks or of deeper networks.
