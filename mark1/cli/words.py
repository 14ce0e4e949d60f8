"""mark1 words train, evaluate and read"""

import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from ..errors import Mark1Error
from ..formatting import percent
from ..text_files import read_text
from . import options
from .output import progress_bars, say, say_json

app = typer.Typer(help="Read whole words, with the structured perceptron.", no_args_is_help=True)

Letters = Annotated[Path | None, Option("--data", metavar="DATA", help="A letter.data file. Default: rendered words.")]
Fold = Annotated[int, Option(metavar="N", min=0, help="The fold that is held out for testing.")]
WholeWords = Annotated[bool, Option("--whole-words", help="Hold out a fifth of the spellings, not a fold.")]
WordList = Annotated[Path | None, Option(metavar="FILE", help="Answer only with words from this text file.")]


@app.command()
def train(
    out: options.ModelOut,
    data: Letters = None,
    fold: Fold = 0,
    whole_words: WholeWords = False,
    assignments: options.Set = None,
    seed: options.Seed = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Train a word reader, and test it on held-out words."""
    from ..structured import WordReader

    options.claim_model_file(out, overwrite)
    training, test = _split(data, fold, whole_words)
    with progress_bars() as progress:
        reader = WordReader.train(training, settings=options.changes_from(assignments, seed=seed), progress=progress)
    reader.save(out)
    scores = reader.evaluate(test) if test else {"accuracy": None}
    if as_json:
        return say_json({"n_train": len(training), "test_accuracy": scores.pop("accuracy"), **scores})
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
    as_json: options.Json = False,
) -> None:
    """Score a word reader. Give the options that it was trained with, to test on what it never saw."""
    from ..structured import WordReader

    scores = WordReader.load(model).evaluate(_split(data, fold, whole_words)[1], _listed(word_list))
    if as_json:
        return say_json(scores)
    _report(scores)


@app.command()
def read(
    model: options.ModelFile,
    images: Annotated[list[Path], Argument(metavar="IMAGE...", help="One picture of a word, or one of each letter.")],
    word_list: WordList = None,
    trellis: Annotated[Path | None, Option(metavar="F.png", help="Draw the Viterbi trellis.")] = None,
    as_json: options.Json = False,
) -> None:
    """Read one word, letter by letter and in context."""
    from ..structured import WordReader

    trellis = options.output_file(trellis, ".png", *images)
    reader = WordReader.load(model)
    reading = reader.read(images[0] if len(images) == 1 else list(images), _listed(word_list))
    if trellis:
        from ..experiments.trellis_plot import draw_trellis

        draw_trellis(reading, reader.letters, trellis)
    if as_json:
        best = [{"word": word, "score": score} for word, score in reading.alternatives]
        return say_json({"letter_by_letter": reading.letter_by_letter, "in_context": reading.in_context, "best": best})
    say(f"Letter by letter: {reading.letter_by_letter}\nIn context:       {reading.in_context}")
    say(f"Next best:        {', '.join(word for word, _ in reading.alternatives[1:]) or '-'}")


def _split(data: Path | None, fold: int, whole_words: bool) -> tuple[list, list]:
    from ..structured.handwriting import read_words, rendered_words
    from ..structured.words import held_out

    return held_out(read_words(data) if data else rendered_words(), fold, whole_words)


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
