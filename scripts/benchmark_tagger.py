"""The tagger beside CRFsuite, on the same features: python scripts/benchmark_tagger.py TRAIN.conllu TEST.conllu

It needs the 'benchmark' extra. Both times start from features that are already numbered.
"""

import sys
import tempfile
import time

import numpy as np
import pycrfsuite
from benchmark_training import fastest
from processor import processor

from mark1.structured import Tagger, read_corpus
from mark1.structured.chain import train_chain


def described(words):
    return [tagger.features(words, i) for i in range(len(words))]


if __name__ == "__main__":
    print(processor())
    (train, test) = map(read_corpus, sys.argv[1:3])
    tagger = Tagger()
    rows, tags, features, starts, truth = tagger._number(train, None)
    numbered = features, starts, [len(words) for words, _ in train], truth, (len(rows), len(tags))
    ours, chain = fastest(lambda: train_chain(*numbered, passes=tagger.passes, margin=tagger.margin, seed=0), 2)

    trainer = pycrfsuite.Trainer("ap", {"max_iterations": tagger.passes, "epsilon": 0}, verbose=False)
    for words, labels in train:
        trainer.append(described(words), labels)
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        trainer.train(f"{folder}/model")
        theirs = time.perf_counter() - started
        peer = pycrfsuite.Tagger()
        peer.open(f"{folder}/model")
        peer_score = np.mean([a == b for words, labels in test for a, b in zip(peer.tag(described(words)), labels)])
    print(f"mark1: {ours:.1f} s, {tagger.fit(train).evaluate(test)['accuracy']:.2%}")
    print(f"CRFsuite: {theirs:.1f} s, {peer_score:.2%}; mark1 is {theirs / ours:.1f} times as fast (target 4)")
    scores = np.random.default_rng(0).normal(size=(1_000_000, len(tags)))
    for length in (1_000, 10_000, 100_000):
        long, short = (fastest(lambda n=n: chain.best(scores[:n]), 7)[0] for n in (10 * length, length))
        print(f"ten times {length:,} tokens take {long / short:.1f} times as long to decode")
