"""The tangle in the WIRING cabinet, and following a cord through it."""

import numpy as np
from rigs import Host

from mark1.console.actions import run
from mark1.console.operating import press
from mark1.i18n.language import number

TWO_PAGES = {"association.units": 600, "plugboard.fan_out": 0, "response.layout": "full"}


def cabinet_of(host):
    return host.panel.screen.part("plugboard")


def test_every_cord_hangs_between_its_own_jacks():
    host = Host("demo", (1280, 720))
    cabinet, board = cabinet_of(host), host.console.trainer.hardware.plugboard
    paths = cabinet.tangle.paths[np.argsort(cabinet.tangle.wires)]
    assert np.allclose(paths[:, 0], cabinet.grid.centres[board.s_unit])
    assert np.allclose(paths[:, -1], cabinet.a_jacks[board.a_unit])


def test_a_touched_cord_is_told_of_and_a_second_touch_lets_it_go():
    host = Host("tiny", (1280, 720))
    console, cabinet = host.console, cabinet_of(host)
    wire = cabinet.tangle.wires[-1]
    place = host.pixel(cabinet.tangle.paths[-1, 2])
    host.click(place)
    cell, unit, sign = console.trainer.hardware.plugboard[wire]
    way = "for" if sign > 0 else "against"
    told = f"row {cell // 20 + 1}, column {cell % 20 + 1} to A-unit {unit}, and counts {way} it."
    assert console.selection.cord == wire and told in host.panel.screen.spoken
    host.click(place)
    assert console.selection.cord is None and told not in host.panel.screen.spoken


def test_a_touch_on_an_a_jack_opens_its_unit():
    host = Host("demo", (1280, 720))
    host.click(host.pixel(cabinet_of(host).a_jacks[511]))
    assert host.console.selection.a_unit == 511


def test_the_keys_go_through_the_cords_and_turn_to_the_page_of_each():
    host = Host("demo", (1280, 720), TWO_PAGES)
    console = host.console
    press(console, ")")
    assert console.selection.cord == 0
    press(console, "(")
    host.send()
    assert console.selection.cord == len(console.trainer.hardware.plugboard) - 1
    assert console.selection.cord in cabinet_of(host).tangle.wires and "A-unit 599" in console.messages.text
    press(console, "Escape")
    assert console.selection.cord is None


def test_it_says_when_only_some_cords_hang():
    host = Host("demo", (1280, 720), TWO_PAGES)
    run.run_for(host.console, 1)
    host.console.selection.zoom_to("plugboard")
    host.send()
    board = host.console.trainer.hardware.plugboard
    is_live = host.console.monitor.shown.s_units[board.s_unit]
    on_this_page = is_live[board.a_unit < 512].sum()
    assert host.canvas.place_of(f"Lit cords: {number(int(is_live.sum()))}, {number(int(on_this_page))} shown")
