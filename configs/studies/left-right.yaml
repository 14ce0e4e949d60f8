# The 1958 demonstration: left from right in 50 trials
title: Left against right
kind: computer
standing: The 1958 press demonstration, a program on an IBM 704. Second-hand.
assumed: >-
  A square on the left or the right, shifted up to 2 cells; 512 A-units; each slide shown once, with correction.
  "Learned" means 95% of new slides. We take the report to say that it needed about 50 trials, and not just 10.
experiment: letters
set: {data.figures: [left, right], data.rotation: 0, data.count: 150, data.test: 0.6, association.units: 512, training.epochs: 1}
vary: {key: stimuli, label: slides of each side, values: [1, 2, 5, 10, 25, 50]}
cases:
  - {name: clean}
  - {name: 10% of cells flipped, set: {data.noise: 0.1}}
  - {name: 20% of cells flipped, set: {data.noise: 0.2}}
standard_errors: 2
claims:
  - {published: Learned after 50 trials, case: &all [clean, 10% of cells flipped, 20% of cells flipped], at: 25,
     across: &unknown how alike the cards were, least: 0.95}
  - {published: "It took 50 trials: not yet learned after 10", case: *all, at: 5, across: *unknown, most: 0.95}
remark: >-
  With clean cards, one slide of each side is enough. So the simulator can do the task, but these runs say nothing about
  the 50 trials.
