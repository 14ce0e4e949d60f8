# Minsky and Papert: connectedness, against the window of an A-unit
title: Connectedness
kind: limits
standing: >-
  Minsky and Papert, Perceptrons, 1969, which we know second-hand. The theorem: if each A-unit sees only a patch of limited diameter, no weights tell
  connected figures from others once the figures may be longer than that. It does not say that the machine fails on most
  figures, or on any one set that you may try.
assumed: >-
  Four slides of three bars. A link at each end joins the middle bar to the top one or the bottom one, so the figure is connected
  when the two links differ. The span is the smallest window that holds part of both. 512 A-units with 10+10 wires, each in a
  random square window; a bias; correction for up to 200 passes. The controls: two spans; a question about one end of the same
  slides; 16 times the units; and a linear programme, which finds whether any wipers would do.
experiment: letters
task: connectedness
set: {plugboard.scheme: local, plugboard.fan_out: 0, association.units: 512, response.bias: true, memory.travel: 100000, training.epochs: 200}
measure: train
y_label: share of slides or of runs
vary: {key: plugboard.window, label: side of a window, values: [3, 5, 6, 8, 11, 12, 14, 20]}
panels:
  - {name: links that span 6 cells, given: {span: 6}}
  - {name: links that span 12 cells, given: {span: 12}}
  - {name: one end, given: {span: 12, one_end: 1}}
cases:
  - {name: slides right}
  - {name: runs that learn every slide, pass_mark: 1}
  - {name: runs in which some wipers would do, measure: separable}
  - {name: "the same with 8,192 A-units", measure: separable, set: {response.layout: full, association.units: 8192, training.epochs: 0}}
standard_errors: 2
claims:
  - {published: Impossible if no unit sees both ends, panel: links that span 6 cells, at: [3, 5], most: 0,
     case: &all [runs that learn every slide, runs in which some wipers would do, "the same with 8,192 A-units"]}
  - {published: Impossible if no unit sees both ends, panel: links that span 12 cells, case: *all, at: [3, 5, 6, 8, 11], most: 0}
  - {published: "Control: possible once a unit can", panel: links that span 6 cells, case: "the same with 8,192 A-units", at: 6, least: 0.5}
  - {published: "Control: possible once a unit can", panel: links that span 12 cells, case: "the same with 8,192 A-units", at: 12, least: 0.5}
  - {published: "Control: a local question is learned", panel: one end, case: runs that learn every slide, least: 0.5}
remark: >-
  The step comes where a window can first hold both links, and moves with the figure's length, while the question about
  one end is learned with any window. As with parity, the runs illustrate the theorem and do not prove it. Learning
  these four slides with wide windows is not learning connectedness: a second theorem says that the wires which a unit
  needs for that grow without limit as the retina grows.
