# Adaline: measure the error, and go downhill
title: Adaline goes downhill
steps:
  - setup: [task adaline, slide 1]
    say: >-
      In 1960 Widrow and Hoff built Adaline. It has 16 inputs with a dial each, and a meter for their sum. That should
      read +60 for T, 0 for G and −60 for F. The EYE sees a T. Press TRIAL.
    highlight: response
    offer: [trial]
    check: [trials >= 1]
    hint: Press TRIAL, or hold Shift and the right arrow.
    then: It read {sum}. So {turned} dials in MEMORY, those of the lit inputs and the bias, have shared the missing 60.
    solution: [trial]
  - setup: [task adaline, train 2, slide 3]
    say: >-
      For this F the meter should read −60, but it reads {sum}. Its error is what it should read, minus what it does.
      Type the error, then press TRIAL.
    number: "{miss}"
    highlight: dials
    offer: [trial]
    keep: []
    check: [trials >= 3]
    hint: Start at −60, and take the reading away. The error is below zero, as the sum must come down.
    then: >-
      The dials have turned down by about that much in all. This is the delta rule: the larger the error, the further they
      turn.
    solution: [trial]
  - setup: [task adaline, train 7, slide 2]
    say: >-
      This G reads {sum}. That is nearest to 0, so the answer is right, and Rosenblatt's rule would rest. Will Adaline's
      dials turn? Choose, then press TRIAL.
    choices: [yes, no]
    outcome: yes
    if_right: You were right.
    if_wrong: The answer was right, but the sum was not 0.
    highlight: dials
    offer: [trial]
    check: [trials >= 8]
    hint: Press TRIAL, and watch the dials.
    then: "Dials that turned: {turned}. Adaline asks how far off it is, and not only whether it is wrong."
    solution: [trial]
  - setup: [task adaline, speed 1, speed 1]
    say: Each trial mends one slide, but may spoil the others. Press RUN, and see whether the machine comes to rest.
    highlight: response
    beside: recorder
    offer: [run, speed, slide]
    keep: [slide]
    check: [finished = yes, train_accuracy >= 1]
    hint: Press RUN.
    then: After {trials} trials, all six slides read almost what they should. Pick them at the EYE to see that.
    solution: [run]
  - setup: [plane wide adaline]
    say: >-
      Now there are two inputs. Blue points should read +1, and orange −1. The mean of their squared errors is the loss.
      Drawn over the two weights, it makes a bowl (on a phone, behind the green tab). Press RUN.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN, and watch the weights roll down the bowl.
    then: >-
      The loss fell to {loss}. The gradient says how fast it rises as each weight grows. The delta rule steps the other
      way, so the weights roll to the bottom.
    solution: [run]
  - say: >-
      A weight is 0.5, and its gradient is 2. A step takes away the gradient times the learning rate, which sets the
      step's size. At a rate of 0.1, what is the new weight?
    number: 0.3
    points: 2
    hint: First work out 2 × 0.1. Then take that from the weight.
    then: Near the bottom the bowl is flatter, so the gradient shrinks, and so do the steps.
  - setup: [plane narrow adaline]
    say: >-
      A straight line can part these colours. Will the weights at the bottom of the bowl get every point right? Choose,
      then press RUN.
    choices: [yes, no]
    outcome: no
    if_right: You were right.
    if_wrong: Look for the red ×.
    offer: [run, step, zero]
    check: [settled = yes, wrong >= 1]
    hint: Press RUN.
    then: >-
      Points wrong: {wrong}. Far points pull on the line too, so the least loss need not mean the fewest mistakes. But
      a loss can guide many layers, as lesson 14 shows.
    solution: [run]
recap:
  - The delta rule turns the weights in proportion to the error.
  - That is a step against the gradient, down the bowl of the loss.
  - The rule heads for the least loss, but mistakes may remain.
