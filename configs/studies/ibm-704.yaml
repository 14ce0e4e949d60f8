# Results credited to the Mark I that were probably runs on an IBM 704
title: Results that were probably IBM 704 runs
standing: Wikipedia, second-hand. Some use 1,000 A-units, more than the Mark I had.
assumed: 1,000 A-units (500 for the circle) with 10+10 wires; each picture shown once; figures shifted up to 1 cell; scored on 100 new ones.
experiment: letters
set: {response.layout: full, reinforcement.rule: rival, association.units: 1000, plugboard.fan_out: 0, memory.travel: 1000,
      data.shift: 1, data.rotation: 0, data.test: 0.5, data.limit: 30, training.epochs: 1}
cases:
  - {name: square against diamond, set: {data.figures: [square, diamond], data.size: 12}}
  - {name: E against F, set: {data.figures: [E, F]}}
  - {name: X against E, set: {data.limit: 10}}
  - {name: square against circle, set: {data.figures: [square, circle], association.units: 500, data.limit: 50}}
claims:
  - {published: 100% after 60 pictures, case: square against diamond, least: 0.99}
  - {published: Over 80% after 60 pictures, case: E against F, least: 0.8}
  - {published: 100% after 20 pictures, case: X against E, least: 0.99}
  - {published: "99.8%, probably Figure 11's limit and not a run", case: square against circle}
remark: >-
  The wide spread for X against E shows that a few seeds do badly after only 20 pictures. The published figure may be one good run.
