# XOR: one layer fails, and random A-units fix it
title: XOR
steps:
  - setup: [task gates, speed 2, slide 4]
    say: Two patches of light are two inputs, and each photocell is wired straight to its own dial. First teach it AND, which is true only when both are lit. Press RUN.
    highlight: sensory
    beside: recorder
    offer: [run, speed, slide]
    check: [finished = yes]
    hint: Press RUN.
    then: One layer of weights learns AND. It gets {train_accuracy} right after {corrections} corrections.
    solution: [run]
  - setup: [task gates data.gate=xor training.epochs=40, speed 2, slide 2]
    say: XOR is true when exactly one patch is lit. Will the same machine learn that? Choose, then press RUN.
    choices: [yes, no]
    beside: recorder
    offer: [run, speed, slide]
    check: [finished = yes]
    hint: Press RUN.
    then: After {trials} trials it gets {train_accuracy}, and more would not help. If each patch alone raises the sum, both together cannot lower it.
    solution: [run]
  - setup: [plane xor]
    say: Here are the same four cases as points. Press STEP six times, and look for a line with both blue points on one side and both orange on the other.
    offer: [step, zero]
    check: [steps >= 6]
    hint: Keep pressing STEP.
    then: There is no such line, so the rule goes round in a circle. The fault is not in the rule. No weights exist for it to find.
    solution: [repeat step]
  - setup: [plane xor a-units]
    say: Now the inputs first pass through A-units, wired at random and never trained. The same rule learns on their outputs. Press RUN.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN.
    then: It settled after {updates} updates. Among the A-units' outputs a flat boundary exists, and back in the plane it looks bent.
    solution: [repeat run]
  - setup: [task gates data.gate=xor plugboard.scheme=random, speed 1]
    say: That is just what the Mark I's plugboard is for. Here is the XOR machine again, with {a_units} random A-units. Press RUN.
    highlight: plugboard
    beside: recorder
    offer: [run, speed, slide, a-unit]
    check: [finished = yes, train_accuracy >= 1]
    hint: Press RUN.
    then: "{train_accuracy} right, after {corrections} corrections. A perceptron as Rosenblatt built it can learn XOR."
    solution: [run]
  - say: Minsky and Papert's book of 1969 is often said to have sunk the perceptron. Which of these did it show?
    choices: [no net can do XOR, one layer has limits, learning never ends]
    answer: one layer has limits
    hint: Think of what you have just seen.
    beside: recorder
    then: >-
      They showed that one layer of weights cannot do XOR on the bare inputs, nor parity unless some A-unit sees the whole
      retina, nor connectedness with units of limited diameter. They knew that more layers compute XOR.
