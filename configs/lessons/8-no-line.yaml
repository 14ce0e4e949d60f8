# When no line exists: the plain rule cycles, while pocket and averaged settle
title: When no line exists
steps:
  - setup: [plane noisy]
    say: Real data has mistakes in it. A few of these points carry the wrong colour, so no line gets them all. What will the plain rule do? Choose, then press RUN.
    choices: [stop at the best line, never stop]
    outcome: never stop
    if_wrong: It cannot tell which line is best, as it sees one point at a time.
    offer: [run, step, zero]
    keep: [run, step]
    check: [steps >= 100]
    hint: Press RUN and watch for a while.
    then: >-
      The line goes on leaping about. It moves to suit whichever point it got wrong last, so where you stop it is luck.
    solution: [run]
  - setup: [plane noisy pocket]
    say: The pocket rule runs the same perceptron out of sight, and keeps the best line so far in its pocket. You see only the pocket. Press RUN.
    offer: [run, step, zero]
    check: [steps >= 100]
    hint: Press RUN.
    then: "Points that the pocket's line gets wrong: {wrong} of {points}. It changes only for the better, however the hidden perceptron leaps."
    solution: [run]
  - setup: [plane noisy averaged]
    say: The averaged rule also runs the same perceptron, but shows the mean of all its lines so far. Press RUN.
    offer: [run, step, zero]
    check: [steps >= 100]
    hint: Press RUN.
    then: "The leaps cancel out, and the mean comes to rest. Points wrong: {wrong}. It never has to count its mistakes, which is why large systems use it."
    solution: [run]
  - setup: [plane noisy kernel]
    say: >-
      A kernel judges each place by the examples that lie near it, so its border can bend as much as it needs to. Press
      RUN until it settles.
    offer: [run, step, zero]
    check: [settled = yes, wrong = 0]
    hint: Press RUN again if it pauses.
    then: It gets every point right, by bending round each stray one.
    solution: [repeat run]
  - say: >-
      The stray points got their colour by mistake. Which would you trust with new points: this kernel, or the averaged
      line from before?
    choices: [the kernel, the averaged line]
    answer: the averaged line
    hint: What will the kernel say about a new point next to a stray?
    if_wrong: The kernel has the better score, but only on these points.
    then: The aim is to get new points right. To get every old one right, the kernel has learned the mistakes too.
recap:
  - When no line parts the colours, the plain rule never stops.
  - Keeping the best line, or the mean of all lines, gives a steady answer.
  - Getting every training point right can mean learning the mistakes.
