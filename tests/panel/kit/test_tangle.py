"""The tangle and its mat, against plain geometry."""

import numpy as np
import pytest

from mark1.hardware.plugboard import Plugboard
from mark1.hosts.desktop.pygame_canvas import PygameCanvas
from mark1.panel.kit.easel import distance_to
from mark1.panel.kit.geometry import Rect
from mark1.panel.kit.mat import Look, Mat
from mark1.panel.kit.painter import Painter
from mark1.panel.kit.tangle import MOST_CORDS, Tangle, back_to_front

BOARD = Rect(10, 10, 200, 300)
S_JACKS = np.random.default_rng(0).uniform((12, 12), (208, 150), (400, 2))
A_JACKS = np.random.default_rng(1).uniform((12, 160), (208, 308), (50, 2))
DARK = np.zeros(400, bool)


def hung(count, sign=1):
    wires = np.arange(count)
    board = Plugboard(50, wires * 7 % 400, wires % 50, np.full(count, sign), 0)
    wires = back_to_front(wires)
    return board, Tangle(board, wires, S_JACKS[board.s_unit[wires]], A_JACKS[board.a_unit[wires]], BOARD)


def drawn(tangle, lit=DARK):
    canvas = PygameCanvas.off_screen((440, 640))
    tangle.draw(Painter(canvas, 2), lit)
    return canvas.to_array().astype(int)


@pytest.mark.parametrize("count", [20, 900])
def test_every_cord_joins_its_true_jacks_and_stays_on_the_board(count):
    board, tangle = hung(count)
    paths = tangle.paths[np.argsort(tangle.wires)]
    assert np.allclose(paths[:, 0], S_JACKS[board.s_unit]) and np.allclose(paths[:, -1], A_JACKS[board.a_unit])
    assert (paths >= BOARD.top_left).all() and (paths <= (BOARD.right, BOARD.bottom)).all()
    assert paths[:, :, 1].mean() > paths[:, [0, -1], 1].mean() + 3  # they sag


def test_a_new_cord_leaves_the_others_as_they_hung():
    (_, before), (_, after) = hung(500), hung(501)
    assert np.array_equal(before.paths, after.paths[after.wires != 500])
    assert np.array_equal(drawn(before), drawn(hung(500)[1]))


@pytest.mark.parametrize("sign", [1, -1])
def test_only_the_cords_of_a_lit_cell_glow_and_in_the_colour_of_their_sign(sign):
    board, tangle = hung(600, sign)
    cell = board.s_unit[tangle.wires[-1]]
    dark, lit = drawn(tangle), drawn(tangle, np.arange(400) == cell)
    changed = np.argwhere((dark != lit).any(axis=2))
    live = tangle.paths[board.s_unit[tangle.wires] == cell]
    assert len(changed) > 200
    assert all(min(distance_to(path, pixel[::-1] / 2) for path in live) < 1.5 for pixel in changed[::10])
    red, _green, blue = lit[*changed.T].mean(axis=0)
    assert sign * (blue - red) > 30


def test_a_touch_finds_the_cord_under_it():
    _, tangle = hung(900)
    drawn(tangle)
    assert tangle.wire_at(tuple(tangle.paths[-1, 20] + 0.25)) == tangle.wires[-1]
    for place in np.random.default_rng(2).uniform((50, 100), (150, 250), (20, 2)):
        assert distance_to(tangle.paths[tangle.wires == tangle.wire_at(tuple(place))][0], place) < 2
    assert tangle.wire_at((-100, -100)) is None


def test_a_cord_is_darker_under_others():
    level = np.linspace((5, 50), (95, 50), 10)
    beside = [np.add(level, (0, below)) for below in (3, 5, 7, 9, 11)]

    def brightness(paths):
        return Mat(np.array(paths), (100, 100), 1.5).picture(np.full(len(paths), Look.PALE)).pixels[50, 40, 3]

    assert brightness([level, *beside]) < brightness([*beside, level])


def test_a_board_with_no_cords_is_bare():
    _, tangle = hung(0)
    assert not drawn(tangle).any() and tangle.wire_at(BOARD.center) is None


def test_of_too_many_cords_a_fair_sample_hangs():
    wires = back_to_front(np.arange(100_000))
    assert len(set(wires)) == MOST_CORDS and wires.mean() == pytest.approx(50_000, rel=0.03)
