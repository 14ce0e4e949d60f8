"""On the tabletop, the monitor is 16 switches."""

import numpy as np
import pytest
from rigs import Rig


@pytest.mark.parametrize("size", [(1280, 720), (390, 800)])
def test_a_touch_flips_a_whole_switch_and_a_second_flips_it_back(size):
    rig = Rig("tabletop", size=size)
    rig.console.clear_monitor()
    cells = next(part for part in rig.view.parts if part.name == "sensory").grid.centres.reshape(20, 20, 2)

    def switches_on():
        shown = rig.console.monitor.shown
        assert shown.s_units.sum() == 25 * shown.a_units.sum()
        return np.flatnonzero(shown.a_units).tolist()

    rig.drag(cells[6, 11].tolist(), cells[9, 14].tolist())  # a finger that slides within one switch
    assert switches_on() == [6]
    rig.drag(cells[19, 0].tolist())
    assert switches_on() == [6, 12]
    rig.drag(cells[5, 10].tolist())
    assert switches_on() == [12]
