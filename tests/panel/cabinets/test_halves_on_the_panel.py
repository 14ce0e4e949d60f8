"""Both halves of each lamp are on show, and can be inspected and forced."""

import numpy as np
from rigs import Host

from mark1.console import narration
from mark1.console.actions import inspect, run, teach
from mark1.console.operating import operate

FOUR_CLASSES = {"response.layout": "halves", "data.figures": list("EXOT"), "data.count": 3}


def trained_host():
    host = Host("letters", changes=FOUR_CLASSES)
    run.run_for(host.console, 12)
    teach.force(host.console, 1, 0)
    host.console.present(host.console.trainer.look(host.console.slides.light[0]), 0)
    host.send()
    return host


def test_the_losing_half_of_each_lamp_is_cut_off_and_the_inspector_says_so():
    console = trained_host().console
    shown = console.monitor.shown
    zero_wins = shown.sums[0::2] >= shown.sums[1::2]
    losers = np.column_stack([~zero_wins, zero_wins]).ravel()
    cut = narration.cut_off(console)[:-1]
    assert cut.tolist() == np.repeat(losers, 60).tolist()
    for units, told in ((cut, True), (~cut, False)):
        inspect.choose_a_unit(console, int(np.flatnonzero(units & shown.a_units)[0]))
        assert ("cuts it off" in str(narration.story(console))) == told


def test_each_half_has_a_forcing_key():
    host = trained_host()
    operate(host.console, "forcing")
    host.send()
    [key] = [spot for spot in host.panel.screen.keys if spot.label == "R1:0: ON"]
    host.click(host.pixel(key.rect.center))
    assert host.console.monitor.shown.forced == (2, True)
    inspect.choose_r_unit(host.console, 2)
    assert narration.story(host.console).title == "R-unit 1:0"
