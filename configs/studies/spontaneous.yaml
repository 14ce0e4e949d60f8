# Two classes sorted with no trainer, with and without decay
title: Spontaneous sorting
kind: computer
standing: Rosenblatt, Psychological Review 65(6), 1958, page 404, which reports it of the IBM 704 with no score.
assumed: >-
  Left and right squares; 512 A-units; a random start; 20 passes. A run sorts if it gives one response to 90% of the new
  slides of one side, and the other to the other's. The claim is tested twice: most runs sort with decay, and more than without.
experiment: letters
set: {data.figures: [left, right], data.rotation: 0, association.units: 512, memory.travel: 1000, memory.start_spread: 2,
      reinforcement.mode: spontaneous, training.epochs: 20}
measure: sorting
y_label: runs that sort
vary: {key: reinforcement.decay, label: decay, values: [0, 0.01, 0.03, 0.1]}
panels:
  - {name: 3+1 wires and size 14, set: {plugboard.excitatory: 3, plugboard.inhibitory: 1, association.threshold: 2}}
  - {name: 5+5 wires and size 20, set: {plugboard.excitatory: 5, plugboard.inhibitory: 5, data.size: 20}}
cases:
  - {name: gamma, set: {reinforcement.system: gamma}, pass_mark: 0.9}
  - {name: alpha, pass_mark: 0.9}
standard_errors: 2
claims:
  - {published: Two classes separate when values decay, case: &both [gamma, alpha], at: &decay [0.01, 0.03, 0.1],
     across: &unknown "the wiring, the figures, the value system and the rate of decay", least: 0.5}
  - {published: The decay is what does it, case: *both, at: *decay, across: *unknown, minus_at: 0, least: 0.1}
remark: >-
  With 3+1 wires, about as many runs sort without decay as with it, so sorting there is no evidence for the claim. Decay
  clearly helps in one set-up only: gamma with 5+5 wires, at the fastest decay. That set-up is here because it did best
  in an earlier search of four, so it shows that the effect can occur, and not that it is usual.
