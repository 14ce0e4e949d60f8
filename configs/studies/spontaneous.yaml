# Two classes sorted with no trainer, with and without decay
title: Spontaneous sorting
kind: computer
standing: >-
  Rosenblatt, Psychological Review 65(6), 1958, page 404, which reports it of the IBM 704 with no score.
  "The Design of an Intelligent Automaton" (1958), from notes on a machine-read copy, adds that without decay an untaught
  perceptron drifts to one answer for everything.
assumed: >-
  Left and right squares; 512 A-units; a random start; 20 passes. A run sorts if it gives one response to 90% of the new
  slides of one side, and the other to the other's. The claim is tested twice: most runs sort with decay, and more than without.
  The halves are those of his report of 1957: only the winner's A-units gain. A run has drifted if it gives one answer to 95% of the new slides.
experiment: letters
set: {data.figures: [left, right], data.rotation: 0, association.units: 512, memory.travel: 1000, memory.start_spread: 2,
      reinforcement.mode: spontaneous, training.epochs: 20}
measure: sorting
y_label: runs that sort, or drift
vary: {key: reinforcement.decay, label: decay, values: [0, 0.01, 0.03, 0.1]}
panels:
  - {name: 3+1 wires and size 14, set: {plugboard.excitatory: 3, plugboard.inhibitory: 1, association.threshold: 2}}
  - {name: 5+5 wires and size 20, set: {plugboard.excitatory: 5, plugboard.inhibitory: 5, data.size: 20}}
cases:
  - {name: gamma, set: {reinforcement.system: gamma}, pass_mark: 0.9}
  - {name: alpha, pass_mark: 0.9}
  - {name: halves, set: &halves {response.layout: halves, reinforcement.rule: reward}, pass_mark: 0.9}
  - {name: halves that drift to one answer, set: *halves, measure: one-answer, pass_mark: 0.95}
standard_errors: 2
claims:
  - {published: Two classes separate when values decay, case: &all [gamma, alpha, halves], at: &decay [0.01, 0.03, 0.1],
     across: &unknown "the wiring, the figures, the value system and the rate of decay", least: 0.5}
  - {published: The decay is what does it, case: *all, at: *decay, across: *unknown, minus_at: 0, least: 0.1}
  - {published: Without decay it drifts to one answer, case: halves that drift to one answer, at: 0,
     across: the wiring and the figures, least: 0.5}
remark: >-
  With 3+1 wires, about as many runs sort without decay as with it, so sorting there is no evidence for the claim. Decay
  clearly helps in one set-up only: gamma with 5+5 wires, at the fastest decay. That set-up is here because it did best
  in an earlier search of four, so it shows that the effect can occur, and not that it is usual.
  Without decay the halves of 1957 do drift to one answer in most runs, but decay at these rates does not cure them.
