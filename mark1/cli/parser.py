"""mark1 parser train, evaluate and parse"""

import os
import re
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from ..errors import Mark1Error
from ..files.text_files import decode
from ..i18n.formatting import counted, percent
from ..structured import Parser, read_treebank
from ..structured.parsing.moves import uncrossed
from ..structured.parsing.treebank import read_conllu, reparsed, resembles_conllu
from ..structured.tagging.corpus import corpus_file
from . import destinations, options
from .output import say, say_json, table
from .structured_models import read_input, train_and_save

app = typer.Typer(help="Find the dependency trees of sentences, with the structured perceptron.", no_args_is_help=True)

CORPUS = "A CoNLL-U file, or a folder that holds one named for '{}'. 'sample' and 'sample-test' are bundled."
FILE_NAME = re.compile(r"\S*|.*\.[a-z]{2,6}", re.IGNORECASE)
Format = Literal["text", "lines", "conllu"]


@app.command()
def train(
    corpus: Annotated[Path, Argument(metavar="CORPUS", help=CORPUS.format("train"))],
    out: options.ModelOut,
    beam: Annotated[int, Option(metavar="N", min=1, help="How many paths the search keeps.")] = 8,
    passes: Annotated[int, Option(metavar="N", min=1, help="Passes over the treebank.")] = 8,
    margin: Annotated[int, Option(metavar="N", min=0, help="The lead that the truth must have per wrong arc.")] = 40,
    seed: Annotated[int, Option(metavar="N", min=0, help="Seed of the order of sentences.")] = 0,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Train a parser, and the tagger that it needs."""
    destinations.file(out, overwrite, inputs=[corpus_file(corpus, "train")])
    trees = read_treebank(corpus)
    parser = Parser(beam=beam, passes=passes, margin=margin, seed=seed)
    train_and_save(partial(parser.fit, trees), out)
    words = sum(len(tree.words) for tree in trees)
    crossing = sum(uncrossed(tree.heads) != tree.heads for tree in trees)
    if as_json:
        return say_json({"n_sentences": len(trees), "n": words, "n_crossing": crossing, "labels": parser.labels})
    say(f"Trained on {counted(len(trees), 'sentence')} with {counted(len(parser.labels), 'label')}; saved as {out}.")
    if crossing:
        say(f"Crossing arcs, in {counted(crossing, 'sentence')}, were lifted to a higher head for training.")


@app.command()
def evaluate(
    model: options.ModelFile,
    corpus: Annotated[Path, Argument(metavar="CORPUS", help=CORPUS.format("test"))],
    as_json: options.Json = False,
) -> None:
    """Score a parser on a treebank. It is given the words, and finds its own tags."""
    parser = Parser.load(model)
    scores = parser.evaluate(read_treebank(corpus, "test"))
    if as_json:
        return say_json(scores)
    names = {
        "uas": "Right head (UAS)",
        "las": "Right head and label (LAS)",
        "las_without_subtypes": "LAS without subtypes",
    }
    table(["", f"All {scores['n']:,} words"], [(name, percent(scores[key], 2)) for key, name in names.items()])


@app.command()
def parse(
    model: options.ModelFile,
    text: Annotated[
        str,
        Argument(metavar="[TEXT]", help="A text or CoNLL-U file, or a sentence in quotes. Default: standard input."),
    ] = "-",
    picture: Annotated[Path | None, Option(metavar="F.png", help="Draw the arcs, as PNG or SVG.")] = None,
    form: Annotated[
        Format | None, Option("--format", help="What TEXT holds; 'lines' is a sentence on each. Default: as it looks.")
    ] = None,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Parse text. The output is CoNLL-U."""
    destinations.file(picture, overwrite, ".png", ".svg", inputs=[model])
    parser = Parser.load(model)
    lines, name = _lines_of(text)
    if form == "conllu" or (form is None and resembles_conllu(lines, name)):
        given = read_conllu(lines, name)
        trees = parser.parse_all(given.entries("FORM"))
        conllu = reparsed(given, trees)
    else:
        trees = parser.parse_text("\n".join(lines), keep_lines=form == "lines")
        conllu = "".join(f"# sent_id = {number}\n{tree.conllu()}" for number, tree in enumerate(trees, 1))
    if not trees:
        raise Mark1Error(f"{name}: holds no words.")
    if picture:
        from ..experiments.plots.arcs_plot import draw_arcs

        draw_arcs(trees, picture)
    if as_json:
        fields = "words", "tags", "fine_tags", "heads", "labels"
        return say_json([{field: getattr(tree, field) for field in fields} for tree in trees])
    sys.stdout.buffer.write(conllu.encode())  # CoNLL-U is UTF-8 with plain line ends, on every system


def _lines_of(text: str) -> tuple[list[str], str]:
    """Also a name for messages. What looks like a file's name is never taken for a sentence."""
    if text == "-" or os.path.exists(text):
        return read_input(text)
    if text and FILE_NAME.fullmatch(text):
        raise Mark1Error(f"There is no file '{text[:200]}'. If it is the text to parse, give it on standard input.")
    return decode(os.fsencode(text), "TEXT").split("\n"), "TEXT"
