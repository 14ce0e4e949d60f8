"""Rules that keep the console and the lessons easy to follow."""

import ast

import pytest
from helpers import ROOT

SOURCES = {
    path.relative_to(ROOT / "mark1").as_posix(): ast.parse(path.read_text("utf-8"))
    for path in sorted((ROOT / "mark1").rglob("*.py"))
}
CONSOLE_AND_LESSONS = [name for name in SOURCES if name.startswith(("console/", "lessons/"))]
TRAINING_RULES = {"new_round", "routine.show", "routine.finish", "hardware.trial"}
CHANGING_METHODS = {"add", "append", "discard", "extend", "insert", "pop", "popleft", "remove", "update"}


def changed_attributes(tree):
    """Each attribute that is assigned, deleted, or changed as a list, a set or a dictionary."""
    for node in ast.walk(tree):
        target = None
        if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            target = node
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", None) in CHANGING_METHODS:
            target = node.func.value
        while isinstance(target, ast.Subscript):
            target = target.value
        if isinstance(target, ast.Attribute):
            yield target


def foreign_changes(tree):
    return [ast.unparse(target) for target in changed_attributes(tree) if ast.unparse(target.value) != "self"]


@pytest.mark.parametrize(
    "line",
    [
        "console.unsaved = True",
        "self.console.version += 1",
        "x, console.playback.running = 1, 2",
        "console.chart.points.append(1)",
        "console.animation.moved[0] = 1",
    ],
)
def test_a_change_to_another_owners_attribute_is_found(line):
    assert foreign_changes(ast.parse(line))


def test_each_owner_changes_only_its_own_attributes():
    found = {(name, change) for name in CONSOLE_AND_LESSONS for change in foreign_changes(SOURCES[name])}
    assert not found


def test_nothing_outside_changes_the_console_directly():
    for name, tree in SOURCES.items():
        for target in changed_attributes(tree):
            assert "console" not in ast.unparse(target.value).split("."), f"{name} changes {ast.unparse(target)}"


def test_no_any_and_no_rule_of_training():
    for node in (node for name in CONSOLE_AND_LESSONS for node in ast.walk(SOURCES[name])):
        assert not (isinstance(node, ast.Name) and node.id == "Any")
        if isinstance(node, ast.Attribute):
            assert not any(ast.unparse(node).endswith(rule) for rule in TRAINING_RULES)
