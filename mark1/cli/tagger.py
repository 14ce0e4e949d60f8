"""mark1 tagger train, evaluate, tag, explain and discover"""

import os
import re
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from ..errors import Mark1Error, nearest
from ..i18n.formatting import percent
from ..structured import HiddenMarkovModel, Tagger, Words, read_corpus
from ..structured.tagging import matching_columns as matching
from ..structured.tagging.column_roles import check_word_column
from ..structured.tagging.corpus import corpus_file, open_corpus, tagged
from ..structured.tagging.file_layouts import layout_of_input, read_table
from ..structured.tagging.plain_text import tokenise
from . import destinations, options
from .output import say, say_json, table
from .structured_models import read_input, train_and_save

app = typer.Typer(help="Tag parts of speech, phrases or names, with the structured perceptron.", no_args_is_help=True)

RATES = {"precision": "Precision", "recall": "Recall", "f1": "F1"}
Layout = Literal["text", "lines", "columns", "conllu", "slashes"]
CORPUS = "CoNLL-U, columns or word/TAG, or a folder of such files. 'sample' and 'sample-test' are bundled."
Train = Annotated[Path, Argument(metavar="TRAIN", help=CORPUS)]
Column = Annotated[
    str | None, Option(metavar="NAME", help="The tags' column, such as 3 or XPOS. Default: the last, or UPOS.")
]
ModelsColumn = Annotated[
    str | None, Option("--column", metavar="NAME", help="The tags' column. Default: as in training.")
]
ColumnsFrom = Annotated[
    list[Path] | None, Option(metavar="MODEL", help="A tagger that fills a column which MODEL reads. May be repeated.")
]


@app.command()
def train(
    corpus: Train,
    out: options.ModelOut,
    column: Column = None,
    use_columns: Annotated[
        str | None,
        Option(
            metavar="A,B", help="Other columns to read, or 'none'. Default: those before the tags; in CoNLL-U none."
        ),
    ] = None,
    dev: Annotated[Path | None, Option(metavar="FILE", help="Stop when these sentences gain no more.")] = None,
    passes: Annotated[int, Option(metavar="N", min=1, help="Passes over the corpus.")] = 20,
    margin: Annotated[int, Option(metavar="N", min=0, max=10**6, help="The lead that each true tag must have.")] = 40,
    keep: Annotated[int | None, Option(metavar="N", min=1, help="Use only the best pairs of feature and tag.")] = None,
    seed: Annotated[int, Option(metavar="N", min=0, max=2**63 - 1, help="Seed of the order of sentences.")] = 0,
    overwrite: options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Train a tagger."""
    destinations.file(out, overwrite, inputs=[corpus_file(corpus, "train"), dev and corpus_file(dev, "dev")])
    others = None if use_columns is None else [name for name in use_columns.split(",") if name.lower() != "none"]
    file = open_corpus(corpus)
    sentences = tagged(file, column, others)
    tagger = Tagger(passes=passes, margin=margin, keep=keep, seed=seed)
    tagger.tag_column = None if column is None else file.column(column)
    held_out = None
    if dev:
        dev_file = open_corpus(dev, "dev")
        held_out = tagged(dev_file, matching.column_of_tags(tagger, dev_file), file.other_columns(column, others))
        matching.warn_of_strange_tags(dev_file, held_out, {tag for _, tags in sentences for tag in tags})
    train_and_save(partial(tagger.fit, sentences, dev=held_out), out)

    best_pass = tagger.dev_scores.index(max(tagger.dev_scores)) + 1 if dev else None
    if as_json:
        sizes = {"n_sentences": len(sentences), "tags": tagger.tags, "n_features": len(tagger.chain.emission)}
        columns = {"column": file.tag_column(column), "use_columns": list(tagger.columns)}
        stopping = {"dev_scores": tagger.dev_scores, "best_pass": best_pass}
        return say_json(sizes | columns | {"scheme": tagger.scheme} | stopping)
    say(f"Trained on {len(sentences):,} sentences with {len(tagger.tags)} tags, and saved as {out}.")
    if len(file.columns) > 2:
        say(f"The tags are column {file.tag_column(column)} of {file.name}.")
    if tagger.scheme:
        say(f"They mark spans, in the {tagger.scheme} scheme.")
    if tagger.columns:
        needed = " and ".join(f"column {name}" for name in tagger.columns)
        say(f"It also reads {needed}, so plain text needs --columns-from.")
    if best_pass:
        score = percent(max(tagger.dev_scores), 2)
        say(f"Kept pass {best_pass} of {len(tagger.dev_scores)}, which scored {score} on the dev set.")


@app.command()
def evaluate(
    model: options.ModelFile,
    test: Annotated[Path, Argument(metavar="TEST", help=CORPUS)],
    baseline: Annotated[Path | None, Option(metavar="TRAIN", help="Also score a hidden Markov model of this.")] = None,
    column: ModelsColumn = None,
    columns_from: ColumnsFrom = None,
    by_tag: Annotated[
        bool, Option("--by-tag", help="List the scores of each tag, even where tags mark spans.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Score a tagger on tagged sentences."""
    tagger = Tagger.load(model)
    sentences = matching.sentences_to_score(tagger, open_corpus(test, "test"), column)
    matching.fill_columns(model, tagger, [words for words, _ in sentences], columns_from)
    ours = tagger.evaluate(sentences)
    scores = {"Structured perceptron": ours}
    theirs = None
    if baseline:
        file = open_corpus(baseline)
        theirs = HiddenMarkovModel(tagged(file, matching.column_of_tags(tagger, file, column), [])).evaluate(sentences)
        scores["Hidden Markov model"] = theirs
    if as_json:
        return say_json(ours | {"baseline": theirs})
    if "f1" in ours:
        table([f"{ours['n_spans']:,} spans", *RATES.values()], [(name, *_rates(s)) for name, s in scores.items()])
        _list_each("Kind of span", ours["by_span"])
        say()
    rows = [(name, percent(s["accuracy"], 2), percent(s["unknown_word_accuracy"], 2)) for name, s in scores.items()]
    table(["", f"All {ours['n']:,} words", f"{ours['n_unknown']:,} unknown words"], rows)
    if by_tag or "f1" not in ours:
        _list_each("Tag", ours["by_tag"])


@app.command()
def tag(
    model: options.ModelFile,
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="Plain text, or any form of corpus. Default: standard input.")
    ] = None,
    layout: Annotated[
        Layout | None, Option("--format", help="What FILE holds; 'lines' is a sentence on each. Default: as it looks.")
    ] = None,
    column: Annotated[
        str | None, Option(metavar="NAME", help="The column to overwrite. Default: a new one; in CoNLL-U as trained.")
    ] = None,
    columns_from: ColumnsFrom = None,
    as_json: options.Json = False,
) -> None:
    """Tag a file. A corpus comes back in its own form, and plain text as two columns, which 'train' can read."""
    if file and " " in str(file) and not os.path.exists(file):
        raise Mark1Error(
            f"There is no file '{str(file)[:40]}'. To tag a sentence: echo SENTENCE | mark1 tagger tag {model}"
        )
    tagger = Tagger.load(model)
    lines, name = read_input(str(file or "-"))
    form = layout or layout_of_input(lines, set(tagger.tags).union(*tagger.columns.values()), name)
    corpus = None if form in ("text", "lines") else read_table(lines, name, form)
    if corpus:
        check_word_column(corpus, column or tagger.tag_column)
        column = matching.column_to_write(tagger, corpus, column)
        sentences = corpus.words(matching.columns_to_read(tagger, corpus))
    elif column:
        raise Mark1Error(f"{name} is read as plain text, which has no --column. If it is not, give its --format.")
    else:
        sentences = [Words(words) for words in tokenise("\n".join(lines), keep_lines=form == "lines")]
    matching.fill_columns(model, tagger, sentences, columns_from)
    taggings = tagger.tag_all(sentences)
    if as_json:
        return say_json([{"words": words, "tags": tags} for words, tags in zip(sentences, taggings)])
    print(corpus.retagged(taggings, column) if corpus else "".join(map(_two_columns, sentences, taggings)), end="")


@app.command()
def explain(
    model: options.ModelFile,
    sentence: Annotated[str, Argument(metavar="SENTENCE", help="Plain text, in quotes.")],
    word: Annotated[str, Argument(metavar="WORD", help="One of its words, or its number from 1.")],
    columns_from: ColumnsFrom = None,
    as_json: options.Json = False,
) -> None:
    """List the weights behind one word's tag."""
    words = Words(token for part in tokenise(sentence) for token in part)
    if word not in words and not re.fullmatch(r"\d{1,8}", word):
        raise Mark1Error(f"'{word}' is not in the sentence. {nearest(word, words)}")
    tagger = Tagger.load(model)
    matching.fill_columns(model, tagger, [words], columns_from)
    why = tagger.explain(words, words.index(word) if word in words else int(word) - 1)
    if as_json:
        return say_json(why)
    remark = "" if why["known"] else ", never seen in training,"
    say(f"'{why['word']}'{remark} is {why['tag']} and not {why['rival']}:")
    weights = [(weight["feature"], weight["tag"], weight["rival"]) for weight in why["weights"]]
    weights.append(("(total)", why["score"], why["rival_score"]))
    rows = [(feature, f"{own:+.1f}", f"{rival:+.1f}", f"{own - rival:+.1f}") for feature, own, rival in weights]
    table(["Feature", why["tag"], why["rival"], "Lead"], rows)
    if why["rival_is_barred"]:
        say("Between these neighbours, the grammar of spans allows no other tag.")


@app.command()
def discover(
    corpus: Train,
    count: Annotated[int, Option(metavar="N", min=1, help="How many pairs to list.")] = 20,
    column: Column = None,
    as_json: options.Json = False,
) -> None:
    """Rank the pairs of feature and tag in a corpus."""
    pairs = Tagger().discover(read_corpus(corpus, column=column), count)
    if as_json:
        return say_json([dict(zip(("feature", "tag", "score"), pair)) for pair in pairs])
    table(["Feature", "Tag", "Score"], [(feature, tag, f"{score:,.1f}") for feature, tag, score in pairs], left=2)


def _two_columns(words: list[str], tags: list[str]) -> str:
    return "".join(f"{word}\t{tag}\n" for word, tag in zip(words, tags)) + "\n"


def _rates(scores: dict[str, Any]) -> list[str]:
    return [percent(scores[key], 2) for key in RATES]


def _list_each(heading: str, scores: dict[str, dict[str, Any]]) -> None:
    say()
    table([heading, *RATES.values(), "Count"], [(name, *_rates(s), f"{s['n']:,}") for name, s in scores.items()])
