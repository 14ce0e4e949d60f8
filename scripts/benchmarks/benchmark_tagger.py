"""The tagger beside CRFsuite, on the same features.

    python -m scripts.benchmarks.benchmark_tagger TRAIN [TEST] [--share 0.2]

It needs the 'benchmark' extra. TRAIN may be a folder that holds both files. The peer is CRFsuite's averaged perceptron,
with as many passes. Each is timed twice: its passes alone, and all its work from the sentences to a saved model.
Times are of the processor, and leave out starting Python and the compiler.
"""

import argparse
import tempfile
import time
from contextlib import contextmanager
from unittest import mock

import numpy as np
import pycrfsuite

from mark1.structured import Tagger, read_corpus
from mark1.structured.chain.linear_chain import train_chain
from mark1.structured.tagging.corpus import corpus_file
from mark1.structured.tagging.scoring import tagging_scores
from scripts.benchmarks.processor import processor

seconds = {}


@contextmanager
def timed(name):
    started = time.process_time()
    yield
    seconds[name] = time.process_time() - started


def train_ours(train, folder):
    Tagger(passes=100).fit(train[:100])  # starts the compiler
    with (
        timed("our whole"),
        mock.patch("mark1.structured.tagging.tagger.train_chain", timed("our passes")(train_chain)),
    ):
        tagger = Tagger().fit(train)
        tagger.save(f"{folder}/ours")
    return tagger


def crfsuite_tags(tagger, train, test, folder):
    def described(words):
        return [tagger.features(words, i) for i in range(len(words))]

    with timed("their whole"):
        trainer = pycrfsuite.Trainer("ap", {"max_iterations": tagger.passes, "epsilon": 0}, verbose=False)
        for words, tags in train:
            trainer.append(described(words), tags)
        with timed("their passes"):
            trainer.train(f"{folder}/theirs")
    peer = pycrfsuite.Tagger()
    peer.open(f"{folder}/theirs")
    return [peer.tag(described(words)) for words, _ in test]


def summary(scores):
    return f"accuracy {scores['accuracy']:.2%}" + (f", F1 {scores['f1']:.2%}" if "f1" in scores else "")


def decoding_growth(chain):
    scores = np.random.default_rng(0).normal(size=(1_000_000, len(chain.start)))
    chain.best(scores[:1000])
    for length in (10_000, 100_000):
        for name, places in (("short", length), ("long", 10 * length)):
            with timed(name):
                for _ in range(3):
                    chain.best(scores[:places])
        print(f"ten times {length:,} tokens take {seconds['long'] / seconds['short']:.1f} times as long to decode")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train")
    parser.add_argument("test", nargs="?")
    parser.add_argument("--share", type=float, default=1, help="train on this share of the sentences")
    given = parser.parse_args()
    print(processor())
    train = read_corpus(given.train)
    train = train[: round(given.share * len(train))]
    test = read_corpus(corpus_file(given.test or given.train, "test"))
    with tempfile.TemporaryDirectory() as folder:
        tagger = train_ours(train, folder)
        print(f"mark1: {summary(tagger.evaluate(test))}", flush=True)
        print(f"CRFsuite: {summary(tagging_scores(test, crfsuite_tags(tagger, train, test, folder), set()))}")
    for work in ("passes", "whole"):
        ours, theirs = seconds[f"our {work}"], seconds[f"their {work}"]
        print(f"{work}: mark1 {ours:.1f} s, CRFsuite {theirs:.1f} s; {theirs / ours:.1f} times as fast (target 4)")
    decoding_growth(tagger.chain)
