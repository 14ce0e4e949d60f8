"""Adaline and backpropagation in the plane, by keyboard and as a screen reader hears them."""


def test_both_rules_settle_and_a_point_is_followed(site, visit):
    visitor = visit(f"{site}?view=plane&rule=adaline")
    visitor.press("RUN")
    visitor.hears(r"Settled\. Loss: 0\.11\d\. Least loss: 0\.117")
    visitor.go(f"{site}?view=plane&rule=backpropagation&points=rings")
    for words in ("chance of blue", "Error = output − target", "share: ", "change: "):
        visitor.press("FOLLOW")
        visitor.hears(words)
    visitor.press("ZERO")
    visitor.press("RUN")
    visitor.hears(r"Settled\..* Points wrong now: 0/24\. With fixed lines: 3/24")
