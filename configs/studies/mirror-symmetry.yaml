# Rumelhart, Hinton and Williams: two hidden units learn mirror symmetry
title: Mirror symmetry
kind: backpropagation
standing: >-
  Rumelhart, Hinton and Williams, Nature 323, 1986, from notes on the paper. Six inputs, two hidden units and one output, all
  logistic, learn whether a row of cells reads alike both ways. Each pass over the 64 patterns makes one step, with rate 0.1 and
  momentum 0.9, from weights within ±0.3. The paper shows one run. This is a network, and not the Mark I.
assumed: >-
  Inputs and targets are 0 and 1, and the loss is half the sum of the squared errors. A pattern is right if the output is on its
  side of one half. As one run was published, a claim agrees if a tenth of our runs do as well. Weights are as 1:2:4 if both
  hidden units have that ratio in some order, and opposite weights on mirrored cells, each to within a tenth. The control keeps its hidden weights as they began.
experiment: gates
task: symmetry
measure: train
y_label: share of patterns or of runs
vary: {key: passes, label: passes, values: [100, 300, 700, 1425, 3000, 6000]}
cases:
  - {name: patterns right}
  - {name: runs that learn every pattern, pass_mark: 1}
  - {name: "runs with weights as 1:2:4", measure: doubling}
  - {name: runs that learn with fixed hidden units, pass_mark: 1, given: {fixed: 1}}
standard_errors: 2
claims:
  - {published: Two hidden units can learn it, case: runs that learn every pattern, at: 6000, least: 0.1}
  - {published: "It took 1,425 passes", case: runs that learn every pattern, at: 1425, least: 0.1}
  - {published: "The weights came out as 1:2:4", case: "runs with weights as 1:2:4", at: 6000, least: 0.1}
  - {published: "Control: not if the hidden units stay as they began", case: runs that learn with fixed hidden units, most: 0}
remark: >-
  Backpropagation finds the published solution, though nothing tells it to compare mirrored cells. With weights as 1:2:4, each
  half of the row gives its own sum, so the halves cancel only if they match. But the published run was a fortunate one. Four of
  our ten stay at 87.5%, which is the score for always answering "not symmetric".
