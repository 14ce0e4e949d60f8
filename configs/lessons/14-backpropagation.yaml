# Backpropagation: how the units in the middle learn
title: Backpropagation
steps:
  - setup: [plane rings backpropagation]
    say: >-
      The Mark I's A-units never learn. This neural network has six hidden units, between the inputs and the answer,
      and they do. Each is a line. Can six part the rings? Choose, then press RUN.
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
      No example says where a line should go. To see how it finds out, follow one point of XOR through the network.
      Press FOLLOW once.
    offer: [stage]
    keep: []
    check: [followed = 1]
    hint: Press FOLLOW. On a keyboard, it is Shift and E.
    then: >-
      Each hidden unit makes a weighted sum, and squeezes it smoothly between −1 and 1. The last unit adds those up, and
      gives the output: the chance that the point is blue.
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
      A hidden unit's share is the error ({output_error}) × its weight ({hidden_weight}) × its slope, or how fast it
      follows its sum ({hidden_slope}). Type that for unit {hidden_unit}, then press FOLLOW.
    number: "{hidden_share}"
    within: 0.015
    points: 2
    offer: [stage]
    keep: []
    check: [followed = 3]
    hint: Multiply the three numbers, and mind the sign. Two decimals are enough.
    then: >-
      That is backpropagation: passing the error back along the same wires. The more a unit swayed the output, the
      larger its share.
    solution: [stage]
  - setup: [plane xor backpropagation, stage, stage, stage]
    say: Each unit now has an error of its own. Press FOLLOW to change the weights.
    offer: [stage]
    keep: []
    check: [followed = 4]
    hint: Press FOLLOW.
    then: >-
      A weight's gradient is its input times its unit's share. Every weight has stepped against its gradient, just as in
      Adaline.
    solution: [stage]
  - setup: [plane xor backpropagation]
    say: Press RUN to do the same for all four points, again and again. Watch the loss.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN.
    then: >-
      The loss is down to {loss}, and it has learned XOR. Rumelhart, Hinton and Williams made this method famous in
      1986. Today's neural networks still learn by it.
    solution: [run]
  - say: An A-unit is off below its threshold, and on above it. Why could the Mark I not learn by backpropagation?
    choices: [it had too few units, a threshold has no slope, its motors were too slow]
    answer: a threshold has no slope
    hint: A share is the error × the weight × the slope. Does a small change in its sum change an A-unit?
    then: With a slope of zero, every share is zero. Smooth units were the missing part.
recap:
  - Hidden units can learn what to look for.
  - Each one's share is the error × its weight × its slope.
  - Every weight then steps against its gradient, and the loss falls.
