# XOR: one layer fails, and random A-units fix it
title: XOR
steps:
  # With this seed, A0's only cord lands in the left patch and A1's in the right, so each unit copies one input.
  - setup:
      - task gates seed=682 plugboard.scheme=random plugboard.excitatory=1 plugboard.inhibitory=0 association.units=2 memory.travel=6
      - speed 1
      - slide 4
    say: >-
      Two patches of light are the inputs, with a dial each. A third dial, the bias, is always added in. First teach it
      AND: 'true' only if both patches are lit. Press RUN.
    picture: slide 2, slide 4
    highlight: dials
    beside: recorder
    offer: [run, speed, slide]
    keep: [slide]
    check: [finished = yes, train_accuracy >= 1]
    hint: Press RUN.
    then: "It has learned AND. Look at the dials: one patch alone cannot outweigh the bias, but both together can."
    solution: [run]
  - setup:
      - task gates seed=682 plugboard.scheme=random plugboard.excitatory=1 plugboard.inhibitory=0 association.units=2 memory.travel=6
        data.gate=xor training.epochs=16
      - speed 1
      - slide 2
    say: >-
      XOR, or 'exclusive or', is 'true' when exactly one patch is lit. Will the same machine learn that? Choose, then
      press RUN.
    picture: slide 2, slide 4
    choices: [yes, no]
    outcome: no
    if_right: You were right. It never settles.
    if_wrong: It looks as easy as AND, but it never settles.
    highlight: dials
    beside: recorder
    offer: [run, speed, slide]
    keep: [slide]
    check: [finished = yes, train_accuracy < 1]
    hint: Press RUN.
    then: It gets {train_accuracy} right. If each patch alone raises the sum, both together cannot lower it.
    solution: [run]
  - setup: [plane xor]
    say: >-
      Here are the four slides as points: to the right if one patch is lit, and high up if the other is. Blue is 'true'.
      Press STEP six times, and look for a straight line that parts blue from orange.
    offer: [step, zero]
    keep: [step, zero]
    check: [steps >= 6]
    hint: Keep pressing STEP.
    then: There is no such line, so the rule goes round in a circle. The fault is not in the rule. No weights exist for it to find.
    solution: [repeat step]
  - setup: [plane xor a-units]
    say: >-
      Now the inputs first go to A-units, which are wired at random: the faint lines. The same rule learns from which of
      them fire. Press RUN.
    offer: [run, step, zero]
    keep: []
    check: [settled = yes]
    hint: Press RUN.
    then: >-
      It has settled. Each A-unit fires on one side of a straight line of its own. Added up, they make a bent border,
      and that can part the colours.
    solution: [repeat run]
  - setup: [task gates seed=18 data.gate=xor plugboard.scheme=random association.units=8 memory.travel=6, speed 1]
    say: That is just what the Mark I's random cords are for. Here is XOR again, with eight A-units. Press RUN.
    highlight: plugboard
    beside: recorder
    offer: [run, speed, slide, a-unit]
    keep: [slide, a-unit]
    check: [finished = yes, train_accuracy >= 1]
    hint: Press RUN.
    then: >-
      All four are right. Pick slides at the EYE, and look in MEMORY for a unit that fires for one patch alone but not
      for both.
    solution: [run]
  - say: >-
      Some say that a perceptron cannot learn XOR. You tried one dial for each input, and then random A-units. What is
      true?
    choices: [no machine can learn it, it needs A-units that mix the inputs, it only needs more time]
    answer: it needs A-units that mix the inputs
    hint: What did the last machine have that the first did not?
    beside: recorder
    then: >-
      With one dial for each input, it can only draw a straight line. A layer, or row of units between input and answer,
      lets it do more. Neural networks, the learning programs behind today's AI, have many layers.
recap:
  - One dial for each input is enough for AND, but not for XOR.
  - No straight line parts XOR's cases, so more training cannot help.
  - A layer of A-units in between makes XOR possible.
