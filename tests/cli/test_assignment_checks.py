"""The checks in the assignments pass a right answer, and tell a student what is wrong with a wrong one."""

import json
import re
from functools import cache

import pytest

from mark1 import Mark1Error
from mark1.cli.assignments import SOLUTIONS

pytestmark = pytest.mark.slow

SOLUTION = re.compile(r"### BEGIN SOLUTION.*### END SOLUTION", re.S)

# For each task: a piece of its solution, what a student writes instead, and some words of the check's message.
MISTAKES = {
    "fire": [
        (">=", ">", "equals the threshold"),
        (" >= threshold", "", "not its sum"),
        ("@", "*", "four values"),
        (">= threshold", ">= 1", "At threshold 3"),
        (">= threshold", "> 0", "At threshold 3"),
    ],
    "answer": [
        ("> 0", ">= 0", "exactly 0"),
        ("else -1", "else 0", "the answer is −1"),
        ("1 if w @ x > 0 else -1", "np.sign(w @ x)", "exactly 0"),
        ("1 if w @ x > 0 else -1", "np.where(w * x > 0, 1, -1)", "one number"),
    ],
    "update": [
        ("<= 0", "< 0", "exactly 0"),
        ("y * (w @ x) <= 0", "answer(w, x) != y", "by luck"),
        ("y * (w @ x) <= 0", "True", "nothing changes"),
        ("w + y * x", "w - y * x", "go up"),
        ("w + y * x", "w + x", "go down"),
        ("return w + y * x", "w += y * x", "caller's array"),
        ("    return w\n", "", "whether they changed or not"),
    ],
    "learn": [
        ("np.clip(update(w, x, target), -travel, travel)", "update(w, x, target)", "the travel is 4"),
        (
            "np.clip(update(w, x, target), -travel, travel)\n    return w",
            "update(w, x, target)\n    return w.clip(-travel, travel)",
            "after every trial",
        ),
        ("w = np.clip", "np.clip", "still 0"),
        ("    return w", "        return w", "inside the loop"),
        ("update(w,", "update(0 * w,", "last trial"),
        ("np.zeros", "np.ones", "Start from zeros"),
        ("-travel", "0", "lower end stop"),
    ],
    "with-margin": [
        ("<=", "<", "exactly on the margin"),
        ("<= margin", "<= 0", "within the margin"),
        ("np.where(wanted, 1, -1)", "wanted * 1", "False counts as 0"),
        ("np.where(y * sums <= margin, y, 0)", "y * (y[0] * sums[0] <= margin)", "not for two"),
    ],
    "count-separable": [
        ("len(X)", "4", "3 examples and 4 labels"),
        ("separable(X, y) for", "1 for", "XOR"),
        ("separable(X, y) for", "len(set(y)) > 1 and separable(X, y) for", "same label"),
        ("len(X)))", "len(X))) / 2 ** len(X)", "whole number"),
    ],
    "cover": [
        (" / 2**P", "", "the count"),
        ("2**P", "(2 ^ P)", "a power"),
        ("/ 2**P", "// 2**P", "// rounds"),
        ("2 * sum", "sum", "factor 2"),
        ("range(N)", "range(N - 1)", "one term early"),
        ("range(N)", "range(N + 1)", "too many"),
        ("P - 1", "P", "top of the binomial"),
    ],
    "separable-share": [
        ("np.mean", "np.sum", "Divide by tries"),
        ("rng.choice([-1, 1], size=len(X))", "np.resize([-1, 1], len(X))", "All your tries agree"),
        ("rng.choice", "np.random.choice", "not np.random"),
        ("range(tries)", "range(97)", "Use tries"),
    ],
    "learning-curve": [
        ("return on_seen, on_new", "return on_new, on_seen", "swapped"),
        ("fit(X[:n], y[:n])", "fit(X, y)", "first n slides only"),
        ("score(X[:n], y[:n])", "score(X, y)", "those same n"),
        ("score(*validation)", "score(validation[0][:n], validation[1][:n])", "all the validation"),
        ("    return on_seen", "        return on_seen", "for each size"),
    ],
    "choose": [
        ("(_, validation, _)", "(_, _, validation)", "best test score"),
        ("(_, validation, _)", "(validation, _, _)", "training scores"),
        ("sorted(candidates)", "candidates", "tie"),
        ("models[best].score(*test)", "scores[best]", "flatters"),
        ("models[best]", "[*models.values()][-1]", "not the last one"),
    ],
    "loss": [
        (" / 2", "", "1/2"),
        ("np.mean", "np.sum", "number of examples"),
        ("np.mean((outputs - y) ** 2)", "np.mean(outputs - y) ** 2", "Square each"),
        ("np.mean", "", "one number"),
    ],
    "gradient": [
        ("X @ w - y", "y - X @ w", "sign"),
        (" / len(X)", "", "their mean"),
        ("len(X)", "len(w)", "not of inputs"),
        ("return X", "return 2 * X", "Twice"),
        ("X.T @ errors", "errors", "shape"),
    ],
    "descend": [
        ("w = w - ", "w -= ", "one array many times"),
        ("w = w - ", "w = w + ", "uphill"),
        ("gradient(w,", "gradient(path[0],", "anew"),
        ("[w]", "[]", "the start"),
    ],
    "forward": [
        ("np.tanh(X @ V)", "X @ V", "through np.tanh"),
        ("with_bias(H) @ w", "H @ w[:-1]", "bias, w[-1], is missing"),
        ("with_bias(H) @ w", "np.tanh(with_bias(H) @ w)", "no tanh"),
        ("with_bias(H) @ w", "H @ w[1:] + w[0]", "bias is last"),
        ("return H,", "return", "two things"),
    ],
    "backward": [
        (" * (1 - H**2)", "", "slope 1 − H**2"),
        ("H**2", "np.tanh(H) ** 2", "through tanh already"),
        ("np.outer(errors, w[:-1])", "errors[:, None]", "that unit's weight"),
        ("w[:-1]", "w[1:]", "leave out the last"),
        ("outputs - y", "y - outputs", "sign"),
        ("hidden_errors / len(X)", "hidden_errors", "their mean"),
        ("with_bias(H)", "H", "for w needs the shape"),
    ],
    "train": [
        ("V = V - ", "V -= ", "caller's arrays"),
        ("V - rate * slopes_V", "V", "Both layers"),
        ("w - rate", "w + rate", "uphill"),
        ("rate * slopes_w", "rate * backward(V, w, X, y)[1]", "at the old V and w"),
        ("    return V", "        return V", "inside the loop"),
    ],
}


@cache
def notebooks():
    """For each notebook, the code of the cells that nbgrader knows, by name."""
    return [
        {
            cell["metadata"]["nbgrader"]["grade_id"]: "".join(cell["source"])
            for cell in json.loads(file.read_text("utf-8"))["cells"]
            if cell["cell_type"] == "code" and "nbgrader" in cell["metadata"]
        }
        for file in sorted(SOLUTIONS.glob("*.ipynb"))
    ]


def check(task, rewrite):
    """Runs the solutions, with that of one task rewritten, and then that task's check."""
    [cells] = [cells for cells in notebooks() if task in cells]
    names = {}
    for name, code in cells.items():
        if name == task:
            exec(SOLUTION.sub(lambda solution: rewrite(solution[0]), code), names)
            exec(cells[f"check-{task}"], names)
            return
        if not name.startswith("check-"):
            exec(code, names)


def test_every_check_is_tried_with_mistakes():
    checks = {name for cells in notebooks() for name in cells if name.startswith("check-")}
    assert checks == {f"check-{task}" for task in MISTAKES}


@pytest.mark.parametrize("task", MISTAKES)
def test_a_solution_passes(task, capsys):
    check(task, str)
    assert capsys.readouterr().out.splitlines()[-1].startswith("Right")


@pytest.mark.parametrize(
    ("task", "right", "wrong", "words"), [(task, *mistake) for task in MISTAKES for mistake in MISTAKES[task]]
)
def test_a_usual_mistake_is_named(task, right, wrong, words):
    with pytest.raises((AssertionError, Mark1Error), match=re.escape(words)):
        check(task, lambda solution: solution.replace(right, wrong))


@pytest.mark.parametrize("task", MISTAKES)
@pytest.mark.parametrize("constant", ["None", "0", "1", "0.5", "14", "np.zeros(4)", "(20, 0.8)"])
def test_a_constant_fails_with_a_message(task, constant):
    with pytest.raises(AssertionError, match=r"\w+ \w+"):
        check(task, lambda _: f"return {constant}")
