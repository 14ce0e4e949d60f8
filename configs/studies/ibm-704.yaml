# Results credited to the Mark I that were probably runs on an IBM 704
title: Results that were probably IBM 704 runs
kind: computer
standing: Wikipedia, second-hand. It credits them to the Mark I, but some use 1,000 A-units, more than that had.
assumed: >-
  1,000 A-units (500 for the circle) with 10+10 wires, in two rival source sets. Each picture is shown once, and the score
  is on 100 new ones of each class. All three ways of training are in the 1958 paper. "100%" means 99, and "90%" 85 to 95.
  With no shift and no turning, the new pictures are copies of those taught.
experiment: letters
set: {response.layout: rival-sets, association.units: 1000, plugboard.fan_out: 0, memory.travel: 1000,
      data.rotation: 0, data.count: 150, data.test: 0.667, training.epochs: 1}
vary: {key: data.shift, label: greatest shift, values: [0, 1, 2, 3]}
panels:
  - {name: square against diamond, set: {data.figures: [square, diamond], data.size: 12}, given: {stimuli: 30}}
  - {name: E against F, set: {data.figures: [E, F]}, given: {stimuli: 30}}
  - {name: X against E turned up to 30°, set: {data.rotation: 30}, given: {stimuli: 10}}
  - {name: X against E at any angle, set: {data.rotation: 180}, given: {stimuli: 30}}
  - {name: square against circle, set: {data.figures: [square, circle], association.units: 500}, given: {stimuli: 50}}
cases:
  - {name: forced, set: {reinforcement.mode: forced, reinforcement.rule: reward, response.compare: means}}
  - {name: forced up and down, set: {reinforcement.mode: forced}}
  - {name: corrected}
standard_errors: 2
claims:
  - {published: 100% after 60 pictures, panel: square against diamond, case: &all [forced, forced up and down, corrected],
     across: &unknown "the way of training, and how many cells the figures moved", least: 0.99}
  - {published: Over 80% after 60 pictures, panel: E against F, case: *all, across: *unknown, least: 0.8}
  - {published: 100% after 20 pictures, panel: X against E turned up to 30°, case: *all, across: *unknown, least: 0.99}
  - {published: 90% after 60 pictures, panel: X against E at any angle, case: *all, across: *unknown, least: 0.85, most: 0.95}
  - {published: "99.8%, probably Figure 11's limit and not a run", panel: square against circle, case: *all}
remark: >-
  Most of these results appear when the figures barely move, and vanish when they move by 3 cells. X against E turned up
  to 30° falls short in every set-up that we tried. The published figure may be a single run, or a score on the pictures
  taught.
