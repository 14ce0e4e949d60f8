"""A tree is built from left to right by moves on a stack. This is the arc-standard system.

    SHIFT   puts the next word on the stack
    LEFT    hangs the second word on the stack from the top one, and takes it off
    RIGHT   hangs the top word from the second one, and takes it off
    ROOT    makes the only word that is left the root

Every way of playing 2n moves on n words gives one tree, with one root and no crossing arcs.
Words are numbered from 1. As a head, 0 stands for the root; anywhere else it means "no word".
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

SHIFT, LEFT, RIGHT, ROOT = range(4)
LABEL_BITS = 48  # the size of a set of labels. If there are more labels, some share a bit

Action = tuple[int, str]  # a move, and the label of the arc that it makes
Label = TypeVar("Label")


class Side(NamedTuple):
    """What is remembered of the children on one side of a word. Each label is the number of an action."""

    outer: int = 0  # the child that was attached last
    outer_label: int = 0
    inner: int = 0  # the one before it
    inner_label: int = 0
    children: int = 0
    labels: int = 0  # a set, with one bit for each label


class Stack(NamedTuple):
    """The top word with its children. Stacks are kept in a list, and share their lower parts: none is copied."""

    word: int = 0
    first: int = 0  # the first and last words of its phrase
    last: int = 0
    left: Side = Side()
    right: Side = Side()
    rest: int = 0  # the number of the stack under the top word


EMPTY = Stack()  # number 0 in every list of stacks


def allowed(stack: Stack, length: int) -> tuple[bool, ...]:
    """For each of the four moves, whether it can be made in a sentence of this length."""
    words_remain = stack.last < length
    two_on_stack = stack.rest > 0
    return words_remain, two_on_stack, two_on_stack, not words_remain and not two_on_stack


def arcs_of_moves(stacks: list[Stack], number: int) -> tuple[tuple[int, int], ...]:
    """For each of the four moves, the head and the child that it joins. SHIFT joins nothing."""
    top, second = stacks[number].word, stacks[stacks[number].rest].word
    return (0, 0), (top, second), (second, top), (0, top)


def after(stacks: list[Stack], number: int, move: int, label: int) -> Stack:
    top = stacks[number]
    second = stacks[top.rest]
    if move == SHIFT:
        word = top.last + 1
        return Stack(word, word, word, EMPTY.left, EMPTY.right, number)
    if move == LEFT:
        return Stack(top.word, second.first, top.last, with_child(top.left, second.word, label), top.right, second.rest)
    if move == RIGHT:
        right = with_child(second.right, top.word, label)
        return Stack(second.word, second.first, top.last, second.left, right, second.rest)
    return top


def with_child(side: Side, word: int, label: int) -> Side:
    labels = side.labels | 1 << label % LABEL_BITS
    return Side(word, label, side.outer, side.outer_label, side.children + 1, labels)


def tree_from(actions: Sequence[tuple[int, Label]]) -> tuple[list[int], list[Label]]:
    """The head and the label that these actions give each word."""
    arcs = []
    stacks = [EMPTY]
    for step, (move, label) in enumerate(actions):
        head, child = arcs_of_moves(stacks, step)[move]
        if child:
            arcs.append((child, head, label))
        stacks.append(after(stacks, step, move, 0))
    arcs.sort()
    return [head for _, head, _ in arcs], [label for _, _, label in arcs]


def actions_for(heads: Sequence[int], labels: Sequence[str]) -> list[Action]:
    """The actions that build a tree without crossing arcs. A word is attached as soon as it has all its children."""
    waiting = [len(children) for children in children_of(heads)]
    actions = []
    stacks = [EMPTY]
    for step in range(2 * len(heads)):
        action = (SHIFT, "")
        for move in (LEFT, RIGHT, ROOT):
            head, child = arcs_of_moves(stacks, step)[move]
            if allowed(stacks[step], len(heads))[move] and heads[child - 1] == head and not waiting[child]:
                action = (move, labels[child - 1])
                waiting[head] -= 1
                break
        actions.append(action)
        stacks.append(after(stacks, step, action[0], 0))
    return actions


def uncrossed(heads: Sequence[int]) -> list[int]:
    """Moves cannot make crossing arcs. So a phrase that is cut off from its head is lifted to that head's head."""
    lifted = list(heads)
    children = children_of(heads)
    phrases: dict[int, range] = {}
    for word in reversed(from_the_root(heads)):
        phrase = range(word, word + 1)
        for child in sorted(children[word], key=lambda child: abs(child - word)):
            if phrases[child].stop == phrase.start:
                phrase = range(phrases[child].start, phrase.stop)
            elif phrases[child].start == phrase.stop:
                phrase = range(phrase.start, phrases[child].stop)
            else:
                lifted[child - 1] = heads[word - 1]
                children[heads[word - 1]].append(child)
        phrases[word] = phrase
    return lifted


def children_of(heads: Sequence[int]) -> list[list[int]]:
    """A list for 0, and then one for each word."""
    children: list[list[int]] = [[] for _ in range(len(heads) + 1)]
    for child, head in enumerate(heads, 1):
        children[head].append(child)
    return children


def from_the_root(heads: Sequence[int]) -> list[int]:
    """The words that can be reached from the root, each after its head."""
    children = children_of(heads)
    order = list(children[0])
    for word in order:  # the list grows as it is read
        order.extend(children[word])
    return order
