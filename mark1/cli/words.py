"""mark1 words train, evaluate and read"""

import re
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from ..errors import Mark1Error
from ..files.text_files import read_text
from ..i18n.formatting import percent
from ..structured import WordReader
from ..structured.words.handwriting import letter_file
from ..structured.words.held_out_words import are_single_letters, open_words
from . import destinations, options
from .output import say, say_json
from .structured_models import train_and_save

app = typer.Typer(help="Read whole words, with the structured perceptron.", no_args_is_help=True)

Letters = Annotated[
    Path | None,
    Option(
        "--data",
        metavar="DATA",
        help="A folder with a subfolder for each letter, or a letter.data file. Default: type and pen strokes.",
    ),
]
Language = Annotated[
    str, Option(metavar="FILE", help="A text or word list to take letter statistics from; 'english', or 'none'.")
]
Fold = Annotated[int, Option(metavar="N", min=0, help="The fold that is held out for testing.")]
WholeWords = Annotated[bool, Option("--whole-words", help="Hold out a fifth of the spellings, not a fold.")]
WordList = Annotated[Path | None, Option(metavar="FILE", help="Answer only with words from this text file.")]


@app.command()
def train(
    out: options.ModelOut,
    data: Letters = None,
    fold: Fold = 0,
    whole_words: WholeWords = False,
    language: Language = "english",
    assignments: options.Set = None,
    seed: options.Seed = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Train a word reader, and test it on held-out words."""
    destinations.file(out, overwrite, inputs=[data and (letter_file(data) or data), language])
    source = _named(language)
    training, test = open_words(data, fold, whole_words, source)
    unseen = {word.text for word in test} - {word.text for word in training}
    settings = options.changes_from(assignments, seed=seed)
    reader = train_and_save(partial(WordReader.train, training, settings=settings, language=source, unseen=unseen), out)
    scores = reader.evaluate(test) if test else {"accuracy": None}
    context = {"language_weight": reader.context.weight if reader.context else None}
    if as_json:
        return say_json({"n_train": len(training), "test_accuracy": scores.pop("accuracy"), **scores, **context})
    if are_single_letters(training):
        say(f"Trained on {len(training):,} pictures of {len(reader.letters)} letters, and saved as {out}.")
        if test and not are_single_letters(test):
            say("The test words are put together from pictures that were held out.")
    else:
        say(f"Trained on {len(training):,} words, and saved as {out}.")
    if test:
        _report(scores)


@app.command()
def evaluate(
    model: options.ModelFile,
    data: Letters = None,
    fold: Fold = 0,
    whole_words: WholeWords = False,
    word_list: WordList = None,
    language: Annotated[
        str, Option(metavar="FILE", help="With a folder of letters: the text that test words are taken from.")
    ] = "english",
    as_json: options.Json = False,
) -> None:
    """Score a word reader. Give the options that it was trained with, to test on what it never saw."""
    reader = WordReader.load(model)
    _, test = open_words(data, fold, whole_words, _named(language))
    scores = reader.evaluate(test, _listed(word_list))
    if as_json:
        return say_json(scores)
    _report(scores)


@app.command()
def read(
    model: options.ModelFile,
    images: Annotated[list[Path], Argument(metavar="IMAGE...", help="One picture of a word, or one of each letter.")],
    word_list: WordList = None,
    trellis: Annotated[Path | None, Option(metavar="F.png", help="Draw the Viterbi trellis.")] = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Read one word, letter by letter and in context."""
    destinations.file(trellis, overwrite, ".png", inputs=[model, word_list, *images])
    reader = WordReader.load(model)
    reading = reader.read(images[0] if len(images) == 1 else list(images), _listed(word_list))
    if trellis:
        from ..experiments.plots.trellis_plot import draw_trellis

        draw_trellis(reading, reader.letters, trellis)
    if as_json:
        best = [{"word": word, "score": score} for word, score in reading.alternatives]
        return say_json({"letter_by_letter": reading.letter_by_letter, "in_context": reading.in_context, "best": best})
    say(f"Letter by letter: {reading.letter_by_letter}\nIn context:       {reading.in_context}")
    say(f"Next best:        {', '.join(word for word, _ in reading.alternatives[1:]) or '-'}")


def _named(language: str) -> str | None:
    return None if language.lower() == "none" else language


def _listed(word_list: Path | None) -> list[str] | None:
    if word_list is None:
        return None
    if not (words := re.findall(r'[^\s,;"]+', read_text(word_list))):
        raise Mark1Error(f"{word_list}: holds no words. Give one on each line.")
    return words


def _report(scores: dict[str, Any]) -> None:
    say(
        f"Of {scores['n_letters']:,} held-out letters, {percent(scores['accuracy'], 2)} are right in context, and "
        f"{percent(scores['letter_by_letter_accuracy'], 2)} letter by letter. "
        f"{percent(scores['word_accuracy'])} of {scores['n_words']:,} words are wholly right."
    )
