# Backpropagation: how the units in the middle learn
title: Backpropagation
steps:
  - setup: [plane rings backpropagation]
    say: >-
      The Mark I's A-units never learn. This neural network has six hidden units, between the inputs and the answer, and
      they do. Each draws a line. Can they part the rings? Choose, then press RUN.
    choices: [yes, no]
    outcome: yes
    if_right: You were right.
    if_wrong: They can, once they have moved.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN, and watch the lines.
    then: >-
      The lines have fenced the blue points in. Held where they began, as on the Mark I, they get {fixed_wrong} of the
      {points} points wrong.
    solution: [run]
  - setup: [plane xor backpropagation]
    say: >-
      No example says where a line should go. To see how the network finds out, follow one point of XOR through it.
      Press FOLLOW once.
    offer: [stage]
    keep: []
    check: [followed = 1]
    hint: Press FOLLOW. On a keyboard, it is Shift and E.
    then: >-
      Each hidden unit squeezes its weighted sum smoothly into a value from −1 to 1. The last unit likewise turns those
      values into the output, from 0 to 1: the chance that the point is blue.
    solution: [stage]
  - setup: [plane xor backpropagation, stage]
    say: >-
      The output is {output}. This point is blue, so its target is {wanted_output}. The error is output minus target,
      the other way round from Adaline's. Type it, then press FOLLOW.
    number: "{output_error}"
    within: 0.01
    offer: [stage]
    keep: []
    check: [followed = 2]
    hint: The output is too low, so the error is below zero.
    then: The last unit can now mend its weights by the delta rule. But a hidden unit has no target, and so no error yet.
    solution: [stage]
  - setup: [plane xor backpropagation, stage, stage]
    say: >-
      Unit {hidden_unit}'s share is the error ({output_error}) × its weight in the output ({hidden_weight}) × its slope,
      or how fast its value follows its sum ({hidden_slope}). Type the share to two decimals, then press FOLLOW.
    number: "{hidden_share}"
    within: 0.015
    points: 2
    offer: [stage]
    keep: []
    check: [followed = 3]
    hint: Multiply the three numbers, and mind the signs.
    then: >-
      That is backpropagation: passing the error back along the same wires. The more a unit swayed the output, the
      larger its share.
    solution: [stage]
  - setup: [plane xor backpropagation, stage, stage, stage]
    say: Each hidden unit's share now serves as its error. Press FOLLOW to change the weights.
    offer: [stage]
    keep: []
    check: [followed = 4]
    hint: Press FOLLOW.
    then: >-
      A weight's gradient is its input times its unit's error. Every weight has stepped against its gradient, just as in
      Adaline.
    solution: [stage]
  - setup: [plane xor backpropagation]
    say: Press RUN to do the same for all four points, again and again. Watch the loss.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN. On a phone, the loss is behind the green tab.
    then: >-
      The loss is down to {loss}, and it has learned XOR. Rumelhart, Hinton and Williams made this method famous in
      1986. Today's neural networks still learn by it.
    solution: [run]
  - say: >-
      An A-unit is off below its threshold, and otherwise on. Why could backpropagation not teach it, even if its cords
      had dials?
    choices: [it has too few cords, its slope is zero, motors are too slow]
    answer: its slope is zero
    hint: A share is the error × the weight × the slope. Does a small change in its sum change an A-unit?
    then: With a slope of zero, its share is zero too. Backpropagation needs units that respond smoothly.
recap:
  - Hidden units can learn what to look for.
  - Each one's share is the error × its weight × its slope.
  - Every weight then steps against its gradient, and the loss falls.
