# Break it: memory is spread out, so damage degrades it gradually
title: Break it
steps:
  - setup: [task demo data.count=60, train]
    say: This machine has learned four shapes. What happens if a tenth of its A-units are pulled from their sockets? Choose, then turn the PULL knob up.
    choices: [it fails, it loses a shape, very little]
    outcome: very little
    if_wrong: Most machines would suffer, but this one hardly notices.
    highlight: dials
    beside: recorder
    offer: [pull]
    check: [pulled >= 50]
    hint: Press the right half of the red PULL knob, or the P key.
    then: It still gets {test_accuracy} of new shapes right. No single dial holds a shape. Each answer is a sum of many small votes.
    solution: [pull 1]
  - say: Keep turning PULL until nine units in ten are gone, and watch the chart.
    highlight: recorder
    beside: recorder
    offer: [pull]
    check: [pulled >= 460]
    hint: Press the knob's right half, or the P key, until it reads 90%.
    then: It still gets {test_accuracy}, where guessing would get a quarter. Rosenblatt predicted this gradual decline in 1958.
    solution: [repeat pull 1]
  - setup: [set association.pulled=0.9 reinforcement.margin=3 memory.travel=24 training.epochs=10, speed 2]
    say: Can the few that are left make up for the rest? Press RUN to retrain.
    beside: recorder
    offer: [run, speed]
    check: [finished = yes]
    hint: Press RUN, and turn SPEED up.
    then: >-
      Its test score rose from {earlier.test_accuracy} to {test_accuracy}. The rule does not know that anything is
      broken. It turns the dials of whichever units still fire.
    solution: [run]
  - setup: [task demo data.count=60, train]
    say: Here is a whole machine again. This time turn KILL up until nine photocells in ten are dead.
    highlight: sensory
    beside: recorder
    offer: [kill, slide]
    check: [dead_cells >= 360]
    hint: Press the right half of the KILL knob, or the K key, until it reads 90%.
    then: It gets {test_accuracy} right. No cell is vital either. Each shape lights many, and the few that are left still carry some of it.
    solution: [repeat kill 1]
  - setup: [task demo data.count=60, train]
    say: Last, leave every part whole and every dial where it is, and only shuffle the cords. What will that do? Choose, then press REWIRE.
    choices: [nothing, a little harm, ruin it]
    outcome: ruin it
    if_wrong: Nothing is broken, and yet this is the worst damage of all.
    highlight: plugboard
    beside: recorder
    offer: [rewire]
    check: [test_accuracy <= 0.6]
    hint: Press REWIRE.
    then: >-
      Its test score falls to {test_accuracy}. Any random wiring will do, but the dials mean something only for the
      wiring that they were trained on.
    solution: [rewire]
recap:
  - The memory is spread over all the dials, and none is vital.
  - Damage makes it worse little by little, and training mends much of that.
  - The dials are useless without the wiring that they were trained on.
