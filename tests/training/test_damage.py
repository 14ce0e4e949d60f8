import pytest

from mark1 import Machine, Mark1Error
from mark1.training.damage import damaged


@pytest.mark.parametrize("layout", ["rival-sets", "full"])
def test_a_threshold_is_no_damage_where_the_strongest_wins(layout):
    machine = Machine("tiny", settings={"response.layout": layout})
    with pytest.raises(Mark1Error, match="threshold"):
        damaged(machine.trainer, {"response.threshold": 3})
