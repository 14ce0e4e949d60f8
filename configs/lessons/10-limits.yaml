# What it cannot learn: parity, and the limit that Minsky and Papert proved
title: What it cannot learn
steps:
  - setup:
      - task gates data.inputs=4 data.gate=or plugboard.scheme=random plugboard.excitatory=2 plugboard.inhibitory=1 memory.travel=16
      - speed 1
      - slide 16
    say: >-
      Each slide has four patches, which may be lit or dark. Each A-unit has only three cords. First an easy question:
      is any patch lit? Press RUN.
    picture: slide 1, slide 2, slide 16
    highlight: sensory
    beside: recorder
    offer: [run, speed, slide, tray]
    keep: [slide, tray]
    check: [finished = yes, train_accuracy >= 1]
    hint: Press RUN.
    then: All sixteen slides are right. No A-unit sees every patch, nor does it need to. One lit patch settles the question.
    solution: [run]
  - setup:
      - task gates data.inputs=4 data.gate=xor plugboard.scheme=random plugboard.excitatory=2 plugboard.inhibitory=1 memory.travel=16
        training.epochs=30
      - speed 2
      - slide 8
    say: Is the number of lit patches odd? That is called parity. Will the same machine learn it? Choose, then press RUN.
    picture: slide 7, slide 8
    choices: [yes, no]
    outcome: no
    if_wrong: Counting to four is easy for you, but not for this machine.
    highlight: recorder
    beside: recorder
    offer: [run, speed, slide, tray]
    keep: [slide, tray]
    check: [finished = yes, train_accuracy < 1]
    hint: Press RUN.
    then: It gets {train_accuracy} right, and guessing would get half. Whichever three patches a unit sees, the fourth can still turn the answer round.
    solution: [run]
  - setup:
      - task gates data.inputs=4 data.gate=xor plugboard.scheme=random plugboard.excitatory=2 plugboard.inhibitory=1 memory.travel=16
        training.epochs=30 association.units=512
      - speed 2
    say: >-
      The number of A-units rises from {earlier.a_units} to {a_units}, still with three cords each. Will it learn parity
      now? Choose, then press RUN.
    choices: [yes, no]
    outcome: no
    if_wrong: Many units that each miss a patch are no better than one.
    highlight: dials
    beside: recorder
    offer: [run, speed]
    check: [finished = yes, train_accuracy < 1]
    hint: Press RUN.
    then: >-
      It gets {train_accuracy} right. Two scientists, Minsky and Papert, proved in 1969 that no setting of the dials can
      work, unless some A-unit sees every patch.
    solution: [run]
  - setup:
      - task gates data.inputs=4 data.gate=xor plugboard.scheme=random plugboard.excitatory=4 plugboard.inhibitory=4 memory.travel=16
      - speed 2
    say: Back to {a_units} A-units, but now each has eight cords, so that many of them see all four patches. Press RUN.
    highlight: plugboard
    beside: recorder
    offer: [run, speed, a-unit]
    keep: [a-unit]
    check: [finished = yes, train_accuracy >= 1]
    hint: Press RUN.
    then: All sixteen are right. What was missing was not more units or more time, but units that see the whole.
    solution: [run]
  - say: >-
      Suppose that each of the 400 photocells were a patch. To learn parity, at least one A-unit would need how many
      cords?
    choices: [eight, about forty, four hundred]
    answer: four hundred
    hint: Here, some unit had to see every one of the four patches.
    beside: recorder
    then: >-
      One to every cell. Minsky and Papert proved a similar limit for telling whether a shape is all in one piece.
      Neither proof is about machines with more layers.
recap:
  - Some questions can be settled by adding up local evidence, and some cannot.
  - For parity, some A-unit must see every input. More units and more training do not help.
  - The limit is proved for a single layer of A-units, and not for all neural networks.
