"""When the compiler is started."""

from mark1.speed.budget import WORTH_SECONDS, Budget


def test_small_pieces_of_work_add_up():
    budget = Budget()
    assert [budget.worth_it(0.4 * WORTH_SECONDS) for _ in range(4)] == [False, False, True, True]


def test_work_that_will_be_repeated_counts_for_more():
    budget = Budget(repeats=4)
    assert budget.covers(WORTH_SECONDS / 4) and not budget.covers(WORTH_SECONDS / 3)
    assert budget.worth_it(WORTH_SECONDS / 3)
