"""The parser's moves and search against brute force, and their compiled twin."""

import itertools

import numpy as np
import pytest

from mark1.structured import StructuredPerceptron
from mark1.structured.parsing import beam, compiled_beam, features, moves
from mark1.structured.parsing.moves import LEFT, RIGHT, ROOT, SHIFT

ACTIONS = [(SHIFT, ""), (LEFT, "a"), (LEFT, "b"), (RIGHT, "a"), (RIGHT, "b"), (ROOT, "a")]


def ancestors(heads, word):
    found = []
    for _ in heads:
        word = word and heads[word - 1]
        found.append(word)
    return found


def is_tree(heads):
    return list(heads).count(0) == 1 and all(0 in ancestors(heads, word + 1) for word in range(len(heads)))


def crosses(heads):
    arcs = [sorted(arc) for arc in enumerate(heads, 1)]
    return any(a < c < b < d for a, b in arcs for c, d in arcs)


def all_trees(length):
    return [list(heads) for heads in itertools.product(range(length + 1), repeat=length) if is_tree(heads)]


def all_plays(length, depth=0):
    """Every row of ACTIONS' numbers that is legal, found by counting the stack and not by the parser's own rules."""
    if not length and depth == 1:
        yield [5]
    if length:
        yield from ([0, *rest] for rest in all_plays(length - 1, depth + 1))
    if depth > 1:
        yield from ([action, *rest] for rest in all_plays(length, depth - 1) for action in (1, 2, 3, 4))


def random_model(rng, spread=50, actions=ACTIONS):
    model = features.empty_model(actions, features.TEMPLATES, 12)
    model.weights[:] = rng.integers(-spread, spread + 1, len(model.weights))
    return model


def random_sentence(rng, length):
    return features.encode(*(rng.choice(["ab", "Cd", "9", "é"], length).tolist() for _ in range(3)))


def random_example(rng, length, actions=ACTIONS):
    order = (rng.permutation(length) + 1).tolist()
    heads = [0] * length
    for done, word in enumerate(order[1:], 1):
        heads[word - 1] = order[rng.integers(done)]
    names = sorted({label for move, label in actions if move == LEFT})
    labels = [str(rng.choice(names)) if head else "a" for head in heads]
    return beam.example_of(random_sentence(rng, length), moves.actions_for(moves.uncrossed(heads), labels), actions)


def weights_used(model, sentence, numbers):
    """φ: a row for each action, with the position of each weight that its score adds up."""
    stacks = [moves.EMPTY]
    for step, number in enumerate(numbers):
        stacks.append(moves.after(stacks, step, model.moves[number], number))
    return beam.positions(model, features.facts_of(stacks, range(len(numbers)), sentence)) + np.c_[numbers]


@pytest.mark.parametrize("length", range(1, 6))
def test_the_moves_build_exactly_the_trees_without_crossing_arcs(length):
    built = {tuple(moves.tree_from([ACTIONS[number] for number in play])[0]) for play in all_plays(length)}
    assert built == {tuple(heads) for heads in all_trees(length) if not crosses(heads)}


def test_every_tree_is_built_back_with_only_its_crossing_arcs_lifted():
    for heads in all_trees(5):
        lifted = moves.uncrossed(heads)
        assert is_tree(lifted) and not crosses(lifted)
        assert (lifted != heads) == crosses(heads)
        assert all(head in ancestors(heads, word) for word, head in enumerate(lifted, 1))
        assert moves.tree_from(moves.actions_for(lifted, "vwxyz")) == (lifted, list("vwxyz"))
    assert moves.uncrossed([2, 3, 0, 3, 6, 2]) == [2, 3, 0, 3, 6, 3]


@pytest.mark.parametrize("length", [1, 2, 3, 4])
def test_a_beam_with_room_for_every_path_finds_what_brute_force_finds(length):
    rng = np.random.default_rng(length)
    plays = list(all_plays(length))
    greedy_misses = 0
    for _ in range(3):
        model = random_model(rng)
        sentence = random_sentence(rng, length)
        scores = [model.weights[weights_used(model, sentence, play)].sum() for play in plays]
        for search in (beam, compiled_beam):
            assert scores[plays.index(search.best_actions(model, sentence, len(plays)))] == max(scores)
        greedy_misses += scores[plays.index(beam.best_actions(model, sentence, 1))] < max(scores)
    assert greedy_misses or length < 4


def test_the_margin_is_paid_once_for_each_wrong_arc():
    rng = np.random.default_rng(0)
    model = random_model(rng)
    sentence, true_actions, arcs = random_example(rng, 3)

    def arcs_of(play):
        return set(enumerate(zip(*moves.tree_from([ACTIONS[number] for number in play]))))

    def score(play):
        wrong = len(arcs_of(play) - arcs_of(true_actions))
        return model.weights[weights_used(model, sentence, play)].sum() + 300 * wrong

    paths, _, best = beam.search(model, sentence, 100, arcs, 300)
    assert paths[best[-1]].score == max(map(score, all_plays(3)))


def test_any_weights_give_one_tree():
    rng = np.random.default_rng(1)
    for length, width, spread in itertools.product([1, 2, 7, 30], [1, 3, 8], [0, 50]):
        numbers = compiled_beam.best_actions(random_model(rng, spread), random_sentence(rng, length), width)
        heads, _ = moves.tree_from([ACTIONS[number] for number in numbers])
        assert len(heads) == length and is_tree(heads)


@pytest.mark.parametrize("width, margin, labels", [(1, 0, "ab"), (3, 0, "ab"), (4, 40, "abcdefghijklmnopqrstuvwxyz")])
def test_the_compiled_twin_agrees_bit_for_bit(width, margin, labels):
    rng = np.random.default_rng(width)
    actions = [(SHIFT, ""), *itertools.product((LEFT, RIGHT), labels), (ROOT, "a")]
    examples = [random_example(rng, length, actions) for length in (1, 2, 5, 9, 20)]
    results = []
    for search in (beam, compiled_beam):
        model = features.empty_model(actions, features.TEMPLATES, 14)
        missed = np.zeros(len(model.weights))
        for trial, example in enumerate(examples * 3):
            search.learn(model, missed, example, width, margin, trial)
        guesses = [search.best_actions(model, random_sentence(np.random.default_rng(0), n), width) for n in (3, 25)]
        results.append([model.weights, missed, *guesses])
    assert results[0][1].any()
    for plain, compiled in zip(*results):
        np.testing.assert_array_equal(plain, compiled)


def test_it_learns_by_the_rule_of_structured_perceptron():
    """The general learner, given the truth with its beginning swapped for the guess's, reaches the same weights."""
    rng = np.random.default_rng(2)
    example = random_example(rng, 7)
    model = features.empty_model(ACTIONS, features.TEMPLATES, 14)
    truth = weights_used(model, example.sentence, example.actions)

    def argmax(_, weights):
        model.weights[list(weights)] = list(weights.values())
        paths, _, best = beam.search(model, example.sentence, 2, example.arcs, 40)
        true_scores = model.weights[truth].sum(axis=1).cumsum()
        _, leader = max((paths[number].score - score, number) for number, score in zip(best, true_scores))
        guess = weights_used(model, example.sentence, [step.action for step in beam.steps_to(paths, leader)])
        return np.vstack([guess, truth[len(guess) :]])

    general = StructuredPerceptron(lambda _, used: used.ravel().tolist(), argmax, max_iter=6).fit([example], [truth])
    expected = np.zeros(len(model.weights))
    expected[list(general.weights_)] = list(general.weights_.values())
    model.weights[:] = 0
    missed = np.zeros(len(model.weights))
    for trial in range(6):
        compiled_beam.learn(model, missed, example, 2, 40, trial)
    assert missed.any()
    np.testing.assert_allclose(model.weights - missed / 6, expected, atol=1e-9)
