"""Rosenblatt's formulas, against worked values."""

import math

import pytest

import mark1


@pytest.mark.parametrize(
    ("light", "wires", "pa", "pc"),
    [
        ((0.2, 0.25, 0.0625), (3, 1, 2), 0.084800, 0.571123),
        ((0.5, 0.2, 0.2), (5, 5, 1), 0.376953, 0.644962),
        ((0.25, 0.4, 2 / 15), (10, 10, 4), 0.033781, 0.200879),
        ((0.5, 0, 0), (5, 5, 1), 0.376953, 1),
    ],
)
def test_pa_and_pc(light, wires, pa, pc):
    wiring = dict(zip(("excitatory", "inhibitory", "threshold"), wires))
    assert mark1.pa(lit=light[0], **wiring) == pytest.approx(pa, abs=1e-6)
    assert mark1.pc(**dict(zip(("lit", "lost", "gained"), light)), **wiring) == pytest.approx(pc, abs=1e-6)


def test_figure_11s_limits():
    constants = {"pa": 0.05, "pc_same": 0.09, "pc_other": 0.06, "spread_same": 0.045, "spread_other": 0.03}
    limits = [mark1.learning_curve(math.inf, units=units, **constants) for units in (100, 200, 500)]
    assert limits == pytest.approx([0.892, 0.9637, 0.9978], abs=5e-4)
    assert mark1.learning_curve(0, units=500, **constants) == pytest.approx(0.5)
