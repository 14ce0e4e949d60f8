# Reading in context: one ambiguous letter, and the Viterbi trellis
title: Reading in context
steps:
  - setup: [word-scene]
    say: >-
      Each letter of this word passes through a retina and A-units, and gets a score for every letter that it could be.
      A reading is a path through those dots. Raise STEM, which grows the n toward an h, until the two readings part.
    offer: [stem]
    check: [readings_differ = yes]
    hint: Click the right arrow under STEM, or press ], one step at a time.
    then: Taken one at a time, the letters say '{letter_by_letter}'. As a whole, the word is read '{in_context}'.
    solution: [repeat stem 1]
  - setup: [word-scene, stem 2]
    say: The picture is the same for both readings. What does the reading in context know that the other does not?
    choices: [a dictionary, which letters follow which, what the word means]
    answer: which letters follow which
    if_wrong: It knows no words, and no meanings.
    hint: Look at what joins the dots.
    then: It has a weight for each pair of neighbouring letters, and no list of words. A path's score is its dots plus its steps.
  - setup: [word-scene, stem 2]
    say: Can context overrule anything? Raise STEM until even the reading in context gives way.
    offer: [stem]
    check: [in_context != hand]
    hint: Keep raising STEM.
    then: It gave way, and read '{in_context}'. Context only tips the balance when the picture leaves room for doubt.
    solution: [repeat stem 1]
  - setup: [word-scene, word 1]
    say: In that word, the neighbours spoke for n. Here is the same letter among others. Raise STEM until it reads 'that'.
    offer: [stem]
    check: [in_context = that]
    hint: A very short stem may be enough.
    then: At that height it read '{in_context}' in context, and '{letter_by_letter}' letter by letter. After a t, the neighbours speak for h.
    solution: [repeat stem 1]
  - say: Four letters can be read in 26 × 26 × 26 × 26 ways. How does it find the best path without trying them all?
    choices: [best dot in each column, best way into each dot]
    answer: best way into each dot
    hint: The best dot in each column is just the letter-by-letter reading.
    then: >-
      That is Viterbi's method. Going from left to right, keep only the best way into each dot. The work then grows
      with the word's length, and not with the number of paths.
  - say: And how were the weights learned? In training it reads a word wrongly. What happens next?
    choices: ["right path up, wrong path down", it counts letter pairs]
    answer: right path up, wrong path down
    hint: What did the motors do in lesson 2?
    offer: [stem, word]
    keep: [stem, word]
    then: It is Rosenblatt's rule still, with a whole path in place of a class. That is the structured perceptron. Try the other words before you go.
recap:
  - Neighbouring letters can settle a doubtful one, but cannot overrule a clear one.
  - Viterbi's method finds the best path without trying them all.
  - The same rule of learning works for whole words.
