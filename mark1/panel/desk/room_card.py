"""A lesson's card in the room. It carries the step's keys, as the things themselves may be too small for a finger.

upright                     wide
┌─────────────────┐         ┌────────────────────┬─────────────────┐
│ paper           │         │ paper              │ the step's keys │
│ the step's keys │         │                    │ the lesson's    │
│ the lesson's    │         └────────────────────┴─────────────────┘
└─────────────────┘
"""

from typing import NamedTuple

from ...console.actions import lessons
from ...console.controls import CONTROLS
from ...console.guidance import letter_on_board, next_control
from ...console.lesson import Card, LessonInProgress, Paragraph, Tone
from ...console.offers import hidden
from ...i18n.language import N_, _, class_name
from ..kit import metalwork
from ..kit.canvas import Colour
from ..kit.colours import GREEN, IVORY, SLATE, WELL
from ..kit.geometry import Rect
from ..kit.painter import Painter
from .lesson_card import MOST_KEYS, PAPER, LessonCard

TEXT_SIZES = range(13, 25)
PHONE_TEXT_SIZES = range(12, 18)
LABEL_SIZE = 16
PHONE_LABEL_SIZE = 13
STEP_LABEL_SHARE = 1.25  # the step's keys have larger labels than the lesson's
KEY_HEIGHT = 44  # for a finger, as an exhibit's large screen is touched too
GAP = 4
WIDE = 3  # a card that is this many times as wide as it is high has its keys beside the paper
KEYS_SHARE = 0.36  # of such a card's width
BOTH_WAYS = {"move": (N_("MOVE LEFT"), N_("MOVE RIGHT")), "lift": (N_("MOVE DOWN"), N_("MOVE UP"))}
BY_HAND = ("draw", "flip", "force")  # these are worked on the thing itself


class Key(NamedTuple):
    control: str
    label: str
    arguments: tuple[int, ...] = ()


class RoomCard(LessonCard):
    def state(self) -> object:
        console = self.console
        labels = letter_on_board(console), console.room.doors_open, next_control(console)
        return super().state(), labels, console.messages.text, console.switches.on, console.allowed

    def draw_background(self, painter: Painter) -> None:
        painter.fill(self.rect, WELL)

    def draw(self, painter: Painter) -> None:
        lesson = self.console.lesson
        if not lesson:
            return
        self._sizes = PHONE_TEXT_SIZES if self.style.finger else TEXT_SIZES
        self._label_size = PHONE_LABEL_SIZE if self.style.finger else LABEL_SIZE
        paper, step_row, lesson_row = self._places()
        metalwork.recess(painter, paper, PAPER, 3)
        self._draw_card(painter, paper.inflate(-16, -8), self._with_message(lesson.card))
        if _is_over(lesson):
            self._draw_ways_on(painter, step_row)
        else:
            self._draw_step_keys(painter, step_row, lesson)
        self._draw_keys(painter, lesson_row, lesson)

    def _places(self) -> tuple[Rect, Rect, Rect]:
        """Of the paper, the step's keys and the lesson's keys."""
        area = self.rect.inflate(-2 * GAP, -2 * GAP)
        if area.width >= WIDE * area.height:
            keys = area.right_part(KEYS_SHARE * area.width)
            paper = area.left_part(area.width - keys.width - 2 * GAP)
        else:
            keys = area.bottom_part(2 * KEY_HEIGHT + GAP)
            paper = area.row(area.top, area.height - keys.height - GAP)
        lesson_row = keys.bottom_part(max(KEY_HEIGHT, 0.38 * keys.height))
        return paper, keys.row(keys.top, keys.height - lesson_row.height - GAP), lesson_row

    def _with_message(self, card: Card) -> Card:
        """The room has no hint line."""
        messages = self.console.messages
        if not messages.text:
            return card
        message = Paragraph(messages.text, Tone.WRONG if messages.alarm else Tone.QUIET)
        return card._replace(paragraphs=(*card.paragraphs, message))

    def _draw_step_keys(self, painter: Painter, row: Rect, lesson: LessonInProgress) -> None:
        """The one to press next is green."""
        keys = [key for name in self._needed(*lesson.offer) for key in self._keys_for(name)][:MOST_KEYS]
        if not keys:
            return
        leading_on = next_control(self.console)
        suggested = next((key for key in reversed(keys) if key.control == leading_on), None)
        size = STEP_LABEL_SHARE * self._label_size
        for key, rect in zip(keys, self.fitted_columns(painter, row, [key.label for key in keys], self._label_size)):
            colour = GREEN if key is suggested else IVORY
            spot = self.key(painter, rect, key.control, *key.arguments, label=key.label, colour=colour, size=size)
            spot.suggested = key is suggested

    def _keys_for(self, name: str) -> list[Key]:
        if name in BY_HAND:
            return []
        if name in BOTH_WAYS:
            return [Key(name, _(label), (way,)) for label, way in zip(BOTH_WAYS[name], (-1, 1))]
        if name == "correct" and (letter := letter_on_board(self.console)):
            return [Key(name, _("FORCE {letter}").format(letter=class_name(letter)))]
        if name == "doors" and not self.console.room.doors_open:
            return [Key(name, _("OPEN THE DOORS"))]
        return [Key(name, _("NEW LETTER") if name == "letter" else _(CONTROLS[name].label))]

    def _draw_ways_on(self, painter: Painter, row: Rect) -> None:
        story = CONTROLS["story"]
        labels = {"story": _(story.label), "leave": _("FREE PLAY")}
        if hidden(self.console, "story"):
            del labels["story"]
        size = STEP_LABEL_SHARE * self._label_size
        places = self.fitted_columns(painter, row, list(labels.values()), size)
        for (name, label), rect in zip(labels.items(), places):
            act = lessons.go_on_to_the_story if name == "story" else None
            spot = self.key(painter, rect, name, label=label, colour=GREEN, size=size, act=act)
            spot.suggested = rect is places[0]

    def _draw_heading(self, painter: Painter, row: Rect, card: Card, pages: int) -> None:
        super()._draw_heading(painter, row, card, 1)  # MORE stands among the keys, where a finger can hit it

    def _draw_keys(self, painter: Painter, row: Rect, lesson: LessonInProgress) -> None:
        if _is_over(lesson):
            names = ["previous", "sound"]
        elif lesson.is_demonstration:
            names = ["leave", "previous", "sound", "next"]
        else:
            names = ["leave", "previous", "results" if lesson.recapping else "hint", "next"]
        keys: dict[str, Colour] = {name: SLATE for name in names if not hidden(self.console, name)}
        if "next" in keys and lesson.may_go_on:
            keys["next"] = GREEN
        self._draw_keys_with_more(painter, row, keys, lesson)


def _is_over(lesson: LessonInProgress) -> bool:
    """Whether a demonstration has come to its last card."""
    return lesson.is_demonstration and lesson.recapping
