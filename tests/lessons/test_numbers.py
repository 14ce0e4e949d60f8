"""Numbers as people type them."""

import random
from decimal import Decimal

import pytest

from mark1.lessons.numbers import Target


@pytest.mark.parametrize(
    ("number", "within", "right", "wrong"),
    [
        ("0.5", "", ["0.5", "0,5", ".5", ",50", "+0.5", "50%", "50 %", "1/2", "5e-1", " 0.5 "], ["5", "50", "0.5%"]),
        ("-3", "", ["-3", "−3", "– 3", "-3.", "-3,0", "-6/2", "－３"], ["3", "-3.01"]),
        ("50%", "2%", ["50", "0.5", "48%", "0,52", "1/2"], ["47", "0.5%", "5"]),
        ("1425", "", ["1425", "1,425", "1 425", "1\N{NO-BREAK SPACE}425", "1,425.0", "1 425,0"], ["1.425"]),
        ("1.25", "", ["1,250"], ["1250"]),
        ("0.125", "", ["0,125"], ["125"]),
        ("0.3", "0.1", ["0.2", "0.4"], ["0.41", "0.19"]),
        ("-200", "5%", ["-190", "-210"], ["-189", "200"]),
        ("+80 µA", "", ["80", "80uA", "80 μA"], ["8"]),
        ("0", "", ["0", "-0", "0%"], ["0.0001"]),
    ],
)
def test_what_is_accepted(number, within, right, wrong):
    target = Target.of(number, within)
    assert [typed for typed in right + wrong if target.judge(typed)[1]] == right


@pytest.mark.parametrize(
    "typed", ["", "-", "nan", "inf", "1/0", "3 or 4", "3 4", "1.2.3", "1,2,3", "2k", "1e999", "2²", "1½", "=1+1", "--3"]
)
def test_what_is_no_number_is_refused(typed):
    with pytest.raises(ValueError):
        Target.of("3").judge(typed)


def test_one_number_is_recorded_one_way():
    assert {Target.of("1").judge(typed)[0] for typed in ("-0,5", "−.50", "-50%", "-1/2")} == {"−0.5"}
    assert {Target.of("9%").judge(typed)[0] for typed in ("7", "0.07", "7 %")} == {"7%"}


def test_a_rounded_fact_stands_for_all_that_round_to_it():
    assert Target.of("0.333", rounded=True).judge("1/3")[1] and not Target.of("0.333").judge("1/3")[1]
    assert not Target.of("0.333", rounded=True).judge("0.334")[1]


def test_it_agrees_with_exact_arithmetic():
    chance = random.Random(0)
    for _ in range(2000):
        number, off, within = (Decimal(chance.randint(*ends)) / 100 for ends in [(-9999, 9999), (-9, 9), (0, 9)])
        typed = str(number + off).replace(".", chance.choice(".,")).replace("-", chance.choice("-−"))
        assert Target.of(str(number), str(within)).judge(typed)[1] == (abs(off) <= within)
