# June 1960: be the operator, for three minutes in the room
title: June 1960
demonstration: yes
view: room
steps:
  - setup: [task room]
    say: >-
      In June 1960 the Mark I was shown in public. We have made up a demonstration of our own, and you are the
      operator. Put a letter on the board.
    highlight: board
    offer: [letter]
    check: [letter != none]
    then: The camera sees your {letter} with 400 photocells. The lamps on the monitor show what they see.
    solution: [letter]
  - setup: [walk room]
    say: It has learned nothing yet, so it can only guess. Put up letters until it gets one wrong.
    now: "{verdict}"
    highlight: response
    offer: [letter]
    check: [misread = yes]
    then: This is {letter}, but it says {response}. Until it is taught, it says {response} to everything.
    solution: [repeat letter]
  - setup: [walk racks]
    say: After a mistake, the operator forced the right answer. Do that now, and watch the racks.
    now: "{verdict}"
    highlight: racks
    offer: [correct]
    check: [corrections >= 1]
    then: >-
      You forced {target}, and that ran {turned} little motors. Each turns a dial, like a volume control. Those dials
      are all the memory it has.
    solution: [correct]
  - setup: [walk room]
    say: Now teach it all four letters. Put up one after another, and force the answer when it is wrong.
    now: "{verdict}\nIt knows {slides_right} of {slides}."
    highlight: response
    offer: [letter, correct]
    check: [train_accuracy = 1]
    then: It knows all four, after {corrections} corrections. Nobody wrote a rule for any letter. It learned from you.
    solution: [repeat practise]
  - setup: [walk room, letter 4]
    say: Does it really know its letters? Move one a little, and see if you can fool it.
    now: "{verdict}"
    highlight: board
    offer: [move, letter]
    check: [misread = yes]
    then: It is the same {letter}, but now the machine says {response}. You fooled it, just by moving the letter.
    solution: [move 1, letter, move 1, letter, move 1, letter, move 1]
  - setup: [walk room, shut-doors]
    say: Why did that fool it? Open the doors, and look inside.
    highlight: doors
    offer: [doors]
    keep: []
    check: [doors_open = yes]
    then: >-
      Each cord comes from one photocell. A letter in a new place lights other cords, so to the machine it is a new
      picture.
    solution: [doors]
recap:
  - Today's neural networks learn in much the same way. They guess, are corrected, and change their numbers a little.
  - The Mark I had 512 dials to turn. The largest networks have billions of numbers.
