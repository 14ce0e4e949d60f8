"""The story, read as a visitor would."""

import numpy as np
import pytest
from PIL import Image, ImageDraw
from recording_canvas import RecordingCanvas

from mark1.console import navigation
from mark1.console.exhibit import Exhibit, OwnCard
from mark1.console.operating import operate
from mark1.console.story.cards import story_cards
from mark1.console.views import ViewName
from mark1.panel.kit.events import KeyDown, KeyUp
from mark1.panel.story.after_1960 import spiral_loops
from scripts.simulations.scripted_visitor import Visitor, opening_console


def arrive(size=(360, 640), cards=()):
    console = opening_console("welcome", changes={"data.count": 2, "association.units": 128})
    console.exhibit = Exhibit(cards=cards)
    return Visitor(console, RecordingCanvas(size))


def press(visitor, *keys):
    for key in keys:
        visitor.frame([KeyDown(key), KeyUp(key)])


def written(visitor):
    return [text for text, *_ in visitor.canvas.given("text")]


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_each_card_is_written_whole_and_spoken_and_the_last_leads_back(size):
    visitor = arrive(size)
    visitor.draw("circle")
    visitor.tap("What is this?")
    cards = story_cards(visitor.console)
    for card in cards:
        visitor.frame()
        assert card.text in " ".join(written(visitor))
        assert card.text in visitor.panel.screen.spoken
        assert min(visitor.box_of(label)[2:].min() for label in visitor.labels()) >= 44
        visitor.tap("TRY IT" if card is cards[-1] else "NEXT")
    assert visitor.visit.has_drawing


@pytest.mark.parametrize("view", [ViewName.SIMPLE, ViewName.ROOM, ViewName.CABINETS])
def test_it_opens_over_any_view_and_keys_turn_it_without_reaching_the_machine(view):
    visitor = arrive((1280, 720))
    visitor.tap("CLEAR")
    navigation.open_view(visitor.console, view)
    visitor.frame()
    before = visitor.panel.screen
    wipers = visitor.console.trainer.hardware.memory.positions.copy()
    operate(visitor.console, "story")
    press(visitor, "Left", "Right", "Right", "Z", "Left")
    assert visitor.panel.screen.spoken.startswith("1958")
    press(visitor, *["Right"] * 10)  # a key that is held must not run on into the view behind
    assert "TRY IT" in visitor.labels()
    press(visitor, "Escape")
    assert visitor.panel.screen is before
    assert np.array_equal(visitor.console.trainer.hardware.memory.positions, wipers)


def test_the_webcam_does_not_go_on_behind_it():
    visitor = arrive()
    visitor.tap("CAMERA")
    assert visitor.visit.camera_is_on
    press(visitor, "?")
    visitor.frame()
    press(visitor, "Escape")
    assert not visitor.visit.camera_is_on


def test_a_curators_long_card_follows_ours_and_loses_no_word():
    words = [f"{{word{number}}}" for number in range(120)]
    picture = np.full((30, 50, 3), 77, np.uint8)
    cards = OwnCard({"en": "Ours"}, {"en": " ".join(words)}, picture), OwnCard({}, {}, None)
    visitor = arrive(cards=cards)
    visitor.console.dialogs.open_story(len(story_cards(visitor.console)) - 2)
    visitor.frame()
    assert "Ours" in written(visitor)
    seen = " ".join(written(visitor)).split()
    while "MORE" in visitor.labels():
        visitor.tap("MORE")
        seen += " ".join(written(visitor)).split()
    assert set(words) <= set(seen)
    visitor.tap("NEXT")
    assert visitor.labels() == ["BACK", "TRY IT"]


@pytest.mark.parametrize(("is_cut", "lines"), [(False, 1), (True, 2)])
def test_the_spirals_as_drawn_are_one_line_and_two(is_cut, lines):
    paper = Image.new("L", (600, 600))
    for loop in spiral_loops(is_cut):
        ImageDraw.Draw(paper).line((loop * 290 + 300).ravel().tolist(), fill=255, width=7, joint="curve")
    for _line in range(lines):
        row, column = np.argwhere(np.asarray(paper))[0].tolist()
        ImageDraw.floodfill(paper, (column, row), 0)
    assert not np.asarray(paper).any()
