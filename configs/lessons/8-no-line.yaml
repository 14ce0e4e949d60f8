# When no line exists: the plain rule cycles, while pocket and averaged settle
title: When no line exists
steps:
  - setup: [plane noisy]
    say: Real data has mistakes in it. A few of these points carry the wrong colour, so no line gets them all. What will the plain rule do? Choose, then press RUN.
    choices: [stop at the best line, never stop]
    offer: [run, step, zero]
    check: [steps >= 100]
    hint: Press RUN and watch for a while.
    then: After {updates} updates the line still leaps about. It serves whichever point it got wrong last, so where you stop it is luck.
    solution: [run]
  - setup: [plane noisy pocket]
    say: The pocket rule runs the same perceptron out of sight, and keeps the best line so far in its pocket. You see only the pocket. Press RUN.
    offer: [run, step, zero]
    check: [steps >= 100]
    hint: Press RUN.
    then: The pocket's line gets {wrong} of {points} wrong, and it changes only for the better, although the hidden perceptron has made {updates} updates.
    solution: [run]
  - setup: [plane noisy averaged]
    say: The averaged rule also runs the same perceptron, but shows the mean of all its lines so far. Press RUN.
    offer: [run, step, zero]
    check: [steps >= 100]
    hint: Press RUN.
    then: The leaps cancel out, and the mean comes to rest with {wrong} wrong. It never has to count its errors, which is why large systems use it.
    solution: [run]
  - setup: [plane noisy kernel]
    say: A kernel can bend the boundary as much as it needs to. Press RUN until it settles.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN again if it pauses.
    then: It gets {wrong} wrong, by bending round every stray point.
    solution: [repeat run]
  - say: The strays were only mislabelled. Which would you trust with new points?
    choices: [the kernel, the averaged line]
    answer: the averaged line
    hint: What will the kernel say about a new point next to a stray?
    then: Yes. No errors on the training points is not the aim. The kernel has learned the mistakes too.
