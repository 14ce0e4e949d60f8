# A line in the plane: convergence, the margin and Novikoff's bound
title: A line in the plane
steps:
  - setup: [plane wide]
    say: >-
      This machine has just two inputs, or numbers to go by: how far across, and how far up. So each example is a point.
      It must find a line that parts blue (+) from orange (−). Press STEP three times.
    offer: [step, zero]
    keep: [step, zero]
    check: [steps >= 3]
    hint: STEP is to the left of the points. The right arrow key does the same.
    then: >-
      Each press rings a point that was wrong, and makes an update: a correction. The arrows stand for the weights, w.
      The 'new w' is the 'old w' plus or minus the point, which swings the line toward getting it right.
    solution: [repeat step]
  - setup: [plane wide]
    say: Press RUN. Points on the wrong side will get a red ×, and the rule goes on until no point is wrong.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN.
    then: >-
      Updates made: {updates}. The mathematician Novikoff proved that if some line parts the colours, the rule must
      stop. His bound is the most updates that it can ever need. Here that is {bound}.
    solution: [run]
  - setup: [plane narrow]
    say: Here the gap between the colours is much narrower. Will it need more updates, or fewer? Choose, then press RUN.
    choices: [more, fewer]
    outcome: more
    if_right: You were right. A narrow gap is hard to hit.
    if_wrong: It needed more. Few lines fit a narrow gap, and each update overshoots them.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN until it settles.
    then: "Updates made: {updates}, against {earlier.updates} before. The bound rose from {earlier.bound} to {bound}."
    solution: [repeat run]
  - setup: [plane wide]
    say: Back to the wide gap. The rule stops at the first line that works. A line's margin is its distance from the nearest point. Press RUN.
    offer: [run, step]
    check: [settled = yes]
    hint: Press RUN.
    then: The dashes show its margin, {drawn_margin}. A new point just beyond one of the old ones could fall on the wrong side.
    solution: [repeat run]
  - setup: [plane wide adatron]
    say: AdaTron is a later rule. It goes on after every point is right, to widen the margin. Press RUN.
    offer: [run, step, zero]
    check: [settled = yes]
    hint: Press RUN.
    then: Its margin is {drawn_margin}, against the perceptron's {earlier.drawn_margin}. Only the few nearest points hold this line in place.
    solution: [run]
  - setup: [plane wide, pin]
    say: Your turn. Tap or click to add a blue point, so that no straight line can part the colours.
    offer: [pen, run, step, zero]
    keep: [run, step, zero]
    check: [separable = no, colours = 2]
    hint: >-
      Put it halfway between the two clumps of orange points. On a keyboard, Tab to the points, move with the arrows,
      and press Space twice.
    then: Now there is no gap and no bound. Press RUN if you like; it will never settle. Lesson 8 is about what to do then.
    solution: [place -0.3 -0.4 blue, place -0.7 -0.7 blue, place 0.7 0.7 orange]
recap:
  - If a line can part the colours, the rule finds one.
  - The narrower the gap, the more updates it may need.
  - It stops at the first line that works, which need not have a wide margin.
