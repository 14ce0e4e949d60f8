# Removing A-units from a trained machine
title: Decline as A-units are removed
standing: A prediction in Rosenblatt, Psychological Review 65(6), 1958.
assumed: The letters built-in, not retrained. "Gradual" means that a tenth of the units cost at most 5 points, and half at most 20.
experiment: letters
set: {data.count: 200}
vary: {key: association.pulled, label: share removed, values: [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1], after_training: true}
cases:
  - {name: E against X}
claims:
  - {published: Performance falls gradually, case: E against X, at: 0.1, minus_at: 0, least: -0.05}
  - {published: Performance falls gradually, case: E against X, at: 0.5, minus_at: 0, least: -0.2}
