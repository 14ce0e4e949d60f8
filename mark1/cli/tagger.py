"""mark1 tagger train, evaluate, tag, explain and discover"""

import os
import sys
import warnings
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..errors import Mark1Error, nearest
from ..formatting import percent
from ..text_files import decode, read_text
from . import options
from .output import progress_bars, say, say_json, table

app = typer.Typer(help="Tag parts of speech, with the structured perceptron.", no_args_is_help=True)

CORPUS = "CoNLL-U or two columns; 'sample' and 'sample-test' are bundled."
Train = Annotated[Path, Argument(metavar="TRAIN", help=CORPUS)]


@app.command()
def train(
    corpus: Train,
    out: options.ModelOut,
    passes: Annotated[int, Option(metavar="N", min=1, help="Passes over the corpus.")] = 20,
    margin: Annotated[int, Option(metavar="N", min=0, max=10**6, help="The lead that each true tag must have.")] = 40,
    keep: Annotated[int | None, Option(metavar="N", min=1, help="Use only the best pairs of feature and tag.")] = None,
    seed: Annotated[int, Option(metavar="N", min=0, max=2**63 - 1, help="Seed of the order of sentences.")] = 0,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Train a tagger."""
    from ..structured import Tagger, read_corpus

    options.claim_model_file(out, overwrite)
    sentences = read_corpus(corpus)
    with progress_bars() as progress:
        tagger = Tagger(passes=passes, margin=margin, keep=keep, seed=seed).fit(sentences, progress)
    tagger.save(out)
    if as_json:
        return say_json({"n_sentences": len(sentences), "tags": tagger.tags, "n_features": len(tagger.chain.emission)})
    say(f"Trained on {len(sentences):,} sentences with {len(tagger.tags)} tags, and saved as {out}.")


@app.command()
def evaluate(
    model: options.ModelFile,
    test: Annotated[Path, Argument(metavar="TEST", help=CORPUS)],
    baseline: Annotated[Path | None, Option(metavar="TRAIN", help="Also score a hidden Markov model of this.")] = None,
    as_json: options.Json = False,
) -> None:
    """Score a tagger on tagged sentences."""
    from ..structured import HiddenMarkovModel, Tagger, read_corpus
    from ..structured.tagger import tagging_scores

    tagger = Tagger.load(model)
    sentences = read_corpus(test)
    ours = tagger.evaluate(sentences)
    scores = {"Structured perceptron": ours}
    theirs = None
    if not ours["n_unknown"]:
        warnings.warn(
            "The tagger has seen every one of these words. If this is its training text, the score flatters it.",
            stacklevel=1,
        )
    if baseline:
        training = read_corpus(baseline)
        known = {word for words, _ in training for word in words}
        theirs = tagging_scores(HiddenMarkovModel(training).tag, sentences, known)
        scores["Hidden Markov model"] = theirs
    if as_json:
        return say_json(ours | {"baseline": theirs})
    rows = [(name, percent(s["accuracy"], 2), percent(s["unknown_word_accuracy"], 2)) for name, s in scores.items()]
    table(["", f"All {ours['n']:,} words", f"{ours['n_unknown']:,} unknown words"], rows)


@app.command()
def tag(
    model: options.ModelFile,
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="Plain text. Default: standard input.")] = None,
    as_json: options.Json = False,
) -> None:
    """Tag plain text. The output is two columns, which 'train' can read."""
    from ..structured import Tagger
    from ..structured.corpus import tokenise

    if file and " " in str(file) and not os.path.exists(file):
        raise Mark1Error(
            f"There is no file '{str(file)[:40]}'. To tag a sentence: echo SENTENCE | mark1 tagger tag {model}"
        )
    tagger = Tagger.load(model)
    text = read_text(file) if file and str(file) != "-" else decode(sys.stdin.buffer.read(), "standard input")
    tagged = [{"words": words, "tags": tagger.tag(words)} for words in tokenise(text)]
    if as_json:
        return say_json(tagged)
    for sentence in tagged:
        print("".join(f"{word}\t{tag}\n" for word, tag in zip(sentence["words"], sentence["tags"])))


@app.command()
def explain(
    model: options.ModelFile,
    sentence: Annotated[str, Argument(metavar="SENTENCE", help="Plain text, in quotes.")],
    word: Annotated[str, Argument(metavar="WORD", help="One of its words, or its number from 1.")],
    as_json: options.Json = False,
) -> None:
    """List the weights behind one word's tag."""
    from ..structured import Tagger
    from ..structured.corpus import tokenise

    words = [token for part in tokenise(sentence) for token in part]
    if word not in words and not (word.isdecimal() and len(word) < 9):
        raise Mark1Error(f"'{word}' is not in the sentence. {nearest(word, words)}")
    why = Tagger.load(model).explain(words, words.index(word) if word in words else int(word) - 1)
    if as_json:
        return say_json(why)
    if why["known"]:
        say(f"'{why['word']}' is {why['tag']} and not {why['rival']}:")
    else:
        say(f"'{why['word']}', never seen in training, is {why['tag']} and not {why['rival']}:")
    weights = [(weight["feature"], weight["tag"], weight["rival"]) for weight in why["weights"]]
    weights.append(("(total)", why["score"], why["rival_score"]))
    rows = [(feature, f"{own:+.1f}", f"{rival:+.1f}", f"{own - rival:+.1f}") for feature, own, rival in weights]
    table(["Feature", why["tag"], why["rival"], "Lead"], rows)


@app.command()
def discover(
    corpus: Train,
    count: Annotated[int, Option(metavar="N", min=1, help="How many pairs to list.")] = 20,
    as_json: options.Json = False,
) -> None:
    """Rank the pairs of feature and tag in a corpus."""
    from ..structured import Tagger, read_corpus

    pairs = Tagger().discover(read_corpus(corpus), count)
    if as_json:
        return say_json([dict(zip(("feature", "tag", "score"), pair)) for pair in pairs])
    table(["Feature", "Tag", "Score"], [(feature, tag, f"{score:,.1f}") for feature, tag, score in pairs], left=2)
