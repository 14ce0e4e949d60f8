# The 1958 demonstration: left from right in 50 trials
title: Left against right
standing: The 1958 press demonstration, a program on an IBM 704. Second-hand.
assumed: A square on the left or the right, shifted up to 2 cells; 512 A-units; each slide shown once. "Learned" means 95%.
experiment: letters
set: {data.figures: [left, right], data.rotation: 0, data.test: 0.5, association.units: 512, training.epochs: 1}
vary: {key: data.limit, label: slides of each side, values: [1, 2, 5, 10, 25, 50]}
cases:
  - {name: corrective}
claims:
  - {published: Learned in 50 trials, case: corrective, at: 25, least: 0.95}
