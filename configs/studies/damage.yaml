# Removing A-units from a trained machine
title: Decline as A-units are removed
kind: theory
standing: A prediction in Rosenblatt, Psychological Review 65(6), 1958. It gives no number.
assumed: >-
  Machines trained by correction until they are right, and not retrained. E against X is scored on new slides, and the
  alphabet on its own. "Gradual" means that a tenth of the units cost at most 5 points, and half at most 20.
experiment: letters
y_label: right
vary: {key: association.pulled, label: share removed, values: [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1], after_training: true}
cases:
  - {name: E against X, set: {data.count: 200}}
  - name: 26 letters
    measure: train
    set: {data.figures: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z], data.count: 1,
          data.test: 0, data.shift: 0, data.rotation: 0, association.units: 512, training.epochs: 200}
standard_errors: 2
claims:
  - {published: Performance falls gradually, case: [E against X, 26 letters], at: 0.1, across: the task, minus_at: 0, least: -0.05}
  - {published: Performance falls gradually, case: [E against X, 26 letters], at: 0.5, across: the task, minus_at: 0, least: -0.2}
remark: >-
  The decline is gradual on an easy task. The alphabet loses about a quarter of its letters with a tenth of its units,
  probably because correction stops as soon as each of five lamps is barely right.
