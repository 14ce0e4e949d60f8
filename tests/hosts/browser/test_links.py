"""What an address opens, and the address that leads back there."""

from pathlib import Path
from unittest.mock import Mock

import pytest

from mark1.console import navigation
from mark1.console.operating import operate
from mark1.console.views import ViewName
from mark1.hosts.browser.folders import Folders
from mark1.hosts.browser.links import Links


def opened(query):
    links = Links(query, ["en"], Folders(*(Path(name).resolve() for name in Folders._fields)))
    return links, links.open(Mock(**{"find.return_value": None}))


@pytest.mark.parametrize("view", ["machine", "room", "unit", "plane", "word", "plane&rule=kernel&points=rings"])
def test_a_view_keeps_its_address(view):
    links, panel = opened(f"?task=tiny&view={view}")
    assert links.link_to(panel.console) == f"?task=tiny&view={view}"


def test_the_address_follows_the_plane_and_forgets_it_afterwards():
    links, panel = opened("?task=tiny&view=plane&points=narrow")
    operate(panel.console, "points")
    assert links.link_to(panel.console) == "?task=tiny&view=plane&points=xor"
    operate(panel.console, "plane")
    assert links.link_to(panel.console) == "?task=tiny&view=machine"


def test_an_unknown_rule_is_named_and_the_rest_is_opened():
    console = opened("?task=tiny&view=plane&rule=magic&points=xor")[1].console
    assert "'magic'" in console.messages.text
    assert (console.scenes.plane.rule, console.scenes.plane.preset) == ("perceptron", "xor")


def test_a_kiosk_starts_again_in_the_plane_or_the_story():
    panel = opened("?task=tiny&kiosk&view=plane&rule=kernel&points=rings")[1]
    operate(panel.console, "rule")
    panel.forget_visitor()
    assert navigation.view_on_show(panel.console) is ViewName.PLANE
    assert (panel.console.scenes.plane.rule, panel.console.scenes.plane.preset) == ("kernel", "rings")

    panel = opened("?task=tiny&kiosk&view=story")[1]
    panel.console.dialogs.close()
    panel.forget_visitor()
    assert panel.console.dialogs.story_card == 0
