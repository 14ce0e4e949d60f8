"""The parser beside UDPipe 1: python -m scripts.benchmarks.benchmark_parser TREEBANK_FOLDER [--whole]

It needs the 'benchmark' extra. Each trains taggers for UPOS and XPOS and then a parser, on one core, on the same
sentences and with the same number of passes. Each then tags and parses the dev set's words.
By default this takes a sixteenth of the training set and three passes; --whole takes all of it and mark1's usual eight.
"""

import argparse
import tempfile
import time
from pathlib import Path

from ufal import udpipe

from mark1.structured import Parser, Tree, read_treebank
from mark1.structured.parsing import jackknifing
from mark1.structured.parsing.trees import attachment_scores
from scripts.benchmarks.processor import processor

TAGGER = f"models=1;iterations={jackknifing.PASSES};use_lemma=0;provide_lemma=0;use_feats=0;provide_feats=0"


def timed(work):
    started = time.process_time()
    result = work()
    return time.process_time() - started, result


def for_udpipe(trees, annotated=True):
    sentences = udpipe.Sentences()
    for tree in trees:
        sentence = udpipe.Sentence()
        for form, tag, fine_tag in zip(tree.words, tree.tags, tree.fine_tags):
            word = sentence.addWord(form)
            if annotated:
                word.upostag = tag
                word.xpostag = fine_tag
        for child, (head, label) in enumerate(zip(tree.heads, tree.labels) if annotated else [], 1):
            sentence.setHead(child, head, label)
        sentences.append(sentence)
    return sentences


def train_udpipe(trees, passes):
    error = udpipe.ProcessingError()
    nothing = udpipe.Sentences()
    options = "none", TAGGER, f"iterations={passes}"  # no tokeniser
    content = udpipe.Trainer.train("morphodita_parsito", for_udpipe(trees), nothing, *options, error)
    if error.occurred():
        raise SystemExit(error.message)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model").write_bytes(content)
        return udpipe.Model.load(f"{folder}/model")


def parse_with_udpipe(model, sentences):
    trees = []
    for sentence in sentences:
        model.tag(sentence, model.DEFAULT)
        model.parse(sentence, model.DEFAULT)
        rows = [(word.form, word.upostag, word.head, word.deprel) for word in sentence.words][1:]
        trees.append(Tree(*map(list, zip(*rows))))
    return trees


def udpipes_own_scores(model, trees):
    evaluator = udpipe.Evaluator(model, udpipe.Evaluator.NONE, udpipe.Evaluator.DEFAULT, udpipe.Evaluator.DEFAULT)
    report = evaluator.evaluate("".join(tree.conllu() for tree in trees))
    return next(line for line in report.splitlines() if "computed tags" in line)


def report(name, training, parsing, scores):
    speed = f"trains in {training:.1f} s, parses {scores['n'] / parsing:,.0f} words a second"
    marks = "UAS {uas:.2%}, LAS {las:.2%} ({las_without_subtypes:.2%} without subtypes)".format(**scores)
    print(f"{name}: {speed}, {marks}", flush=True)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    options.add_argument("folder", help="with a train and a dev file")
    options.add_argument("--whole", action="store_true")
    arguments = options.parse_args()
    step, passes = (1, Parser().passes) if arguments.whole else (16, 3)
    train = read_treebank(arguments.folder)[::step]
    dev = read_treebank(arguments.folder, "dev")
    words = [tree.words for tree in dev]
    print(processor())
    print(f"{len(train):,} sentences, {passes} passes; times are CPU time", flush=True)

    Parser(passes=1).fit(train[:300]).parse_all(words)  # compiles, if that has not been done yet
    our_training, parser = timed(lambda: Parser(passes=passes).fit(train))
    our_parsing, trees = timed(lambda: parser.parse_all(words))
    report("mark1", our_training, our_parsing, attachment_scores(dev, trees))

    their_training, model = timed(lambda: train_udpipe(train, passes))
    bare = for_udpipe(dev, annotated=False)
    their_parsing, trees = timed(lambda: parse_with_udpipe(model, bare))
    report("UDPipe", their_training, their_parsing, attachment_scores(dev, trees))
    print(f"UDPipe's own scorer, which ignores subtypes: {udpipes_own_scores(model, dev)}")
    ratios = their_training / our_training, their_parsing / our_parsing
    print("mark1 trains {:.1f} times as fast, and parses {:.1f} times as fast".format(*ratios))
