"""How good a tagging is: by words, by tags, and by whole spans."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from .sentences import Sentence
from .spans import find_spans, mark_spans


def tagging_scores(sentences: Sequence[Sentence], guesses: Sequence[Sequence[str]], known: set[str]) -> dict[str, Any]:
    """`known` holds the words seen in training. Span scores are there only if the true tags mark spans."""
    marks = [mark for (words, tags), guessed in zip(sentences, guesses) for mark in zip(words, tags, guessed)]
    unknown = [truth == guess for word, truth, guess in marks if word not in known]
    true = Counter(truth for _, truth, _ in marks)
    right = Counter(truth for _, truth, guess in marks if truth == guess)
    scores = {
        "n": len(marks),
        "accuracy": right.total() / len(marks),
        "n_unknown": len(unknown),
        "unknown_word_accuracy": sum(unknown) / len(unknown) if unknown else None,
        "by_tag": _for_each(true, Counter(guess for _, _, guess in marks), right),
    }
    return scores | _span_scores([tags for _, tags in sentences], guesses) if mark_spans(true) else scores


def _span_scores(truths: Sequence[Sequence[str]], guesses: Sequence[Sequence[str]]) -> dict[str, Any]:
    """A span is right only if its kind and both its ends are."""
    true_spans, found_spans = (
        {(number, span) for number, tags in enumerate(taggings) for span in find_spans(tags)}
        for taggings in (truths, guesses)
    )
    true, found, right = (
        Counter(span.kind for _, span in spans) for spans in (true_spans, found_spans, true_spans & found_spans)
    )
    in_all = _rates(true.total(), found.total(), right.total())
    return in_all | {"n_spans": true.total(), "by_span": _for_each(true, found, right)}


def _for_each(true: Counter[str], found: Counter[str], right: Counter[str]) -> dict[str, dict[str, float]]:
    return {name: _rates(true[name], found[name], right[name]) | {"n": true[name]} for name in sorted(true | found)}


def _rates(true: int, found: int, right: int) -> dict[str, float]:
    return {"precision": right / max(found, 1), "recall": right / max(true, 1), "f1": 2 * right / max(true + found, 1)}
