# Reading in context: one ambiguous letter, and the Viterbi trellis
title: Reading in context
steps:
  - setup: [word-scene]
    say: >-
      The machine reads a word. Each row of dots is a letter, and a bigger dot fits the picture above it better. The
      thick path takes the biggest dots. The thin one also uses context: the letters on either side. Raise STEM, to grow
      the n into an h, until the paths part.
    offer: [stem]
    check: [readings_differ = yes]
    hint: Press the right arrow under STEM, or the ] key, three times.
    then: Taken one at a time, the letters say '{letter_by_letter}'. As a whole, the word is read '{in_context}'.
    solution: [repeat stem 1]
  - setup: [word-scene, stem 3]
    say: >-
      The thin path takes a smaller dot, yet gets the word right. It also scores each link from one dot to the next. So
      what does it know?
    choices: [a dictionary, which letters follow which, what the word means]
    answer: which letters follow which
    if_wrong: It knows no words, and no meanings.
    hint: A link joins just two neighbouring letters.
    then: >-
      It has a weight for each pair of letters, and no list of words. In English, 'nd' is far commoner than 'hd'. A
      path's score is its dots plus its links.
  - setup: [word-scene, stem 3]
    say: Does context always win? Raise STEM until even the reading in context gives way.
    offer: [stem]
    check: [in_context != hand]
    hint: Keep raising STEM.
    then: It gave way, and read '{in_context}'. Context only tips the balance when the picture leaves room for doubt.
    solution: [repeat stem 1]
  - setup: [word-scene, word 1]
    say: >-
      In 'hand', the neighbours spoke for n. Here is the same letter in another word. Raise STEM until the reading in
      context is 'that'.
    offer: [stem]
    check: [in_context = that]
    hint: A very short stem may be enough.
    then: At that height it read '{in_context}' in context, and '{letter_by_letter}' letter by letter. After a t, the neighbours speak for h.
    solution: [repeat stem 1]
  - say: >-
      Only a few letters are drawn. All 26 give 26×26×26×26 paths: too many to try. But when two paths meet at a dot,
      the one with the lower score can never catch up. So, going from left to right, what is worth keeping?
    choices: [best dot in each column, best way into each dot]
    answer: best way into each dot
    hint: >-
      The best dot in each column gives the thick path, which reads '{letter_by_letter}'. A small dot may still be on
      the best path.
    then: >-
      That is the method of the engineer Andrew Viterbi. With one path kept for each dot, a letter more adds only a
      little work, and not 26 times as much.
  - say: >-
      Its weights are learned by Rosenblatt's rule, which acts only after a mistake, to give the right answer a higher
      score. Here an answer is a whole path. It reads a word wrongly: what happens to the weights?
    choices: ["right path up, wrong path down", it counts letter pairs]
    answer: right path up, wrong path down
    hint: Counting takes no notice of mistakes. Which change would help the right path to win next time?
    offer: [stem, word]
    keep: [stem, word]
    then: >-
      The weights along the right path go up, and those along the wrong one go down. So one rule serves for shapes and
      for whole words. Before you go, try WORD and STEM.
recap:
  - Neighbouring letters can settle a doubtful one, but cannot overrule a clear one.
  - Viterbi's method finds the best path without trying them all.
  - The same rule of learning works for whole words.
