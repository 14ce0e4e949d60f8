"""The close-up as a screen. The apparatus stands above its diagram, and each has two halves.

wide                              a phone, upright
┌───────────┬─────────────────┐   ┌───────────┬─────────┐
│ sensing   │ weight          │   │ sensing   │ diagram │
│ diagram   │ diagram         │   │ weight              │
├───────────┴─────┬───────────┤   │ diagram             │
│ keys            │ meter     │   │ meter, keys         │
└─────────────────┴───────────┘   └─────────────────────┘

A lesson's card takes the place of the keys, and of as much of the sensing half as it must.
"""

from ...console.actions import close_up
from ...console.close_up.unit import CloseUnit
from ...console.close_up.words import reading_at, stage_in_words
from ...console.host_requests import Switch
from ...console.probe_points import OF_EACH_CORD
from ...console.wording import paragraph
from ..cabinets.cabinet_layout import HEIGHT, TALLEST, WIDEST, WIDTH
from ..cabinets.cabinet_screen import CabinetScreen
from ..desk.keys_and_knobs import DeskSheet
from ..desk.lesson_card import LessonCard
from ..kit.geometry import Rect, centred_outline, filled_window, side_by_side, stacked
from ..kit.overlays import Overlays
from ..kit.part import Part
from ..kit.screen import Layout, Plan, on_whole_pixels
from ..phone.phone_card import PhoneCard
from ..phone.phone_screen import LEAST_TALLNESS
from ..phone.phone_style import LEAST_SIDEWAYS, LEAST_UPRIGHT, PHONE, TOUCH
from .diagrams import SensingDiagram, WeightDiagram
from .instruments import HandKeys, Heading, Meter, RunningKeys, StageLine
from .sensing_chassis import SensingChassis
from .weight_chassis import WeightChassis

HALVES = [SensingChassis.width, WeightChassis.width]
SMALL_METER = 58
SMALL_HINT = 30


class CloseUpScreen(CabinetScreen):
    def lay_out(self, size: tuple[int, int]) -> Layout:
        width, height = size
        is_upright = height >= LEAST_TALLNESS * width
        if not (is_upright or self.window.is_low or Switch.LARGE in self.console.switches):
            scale = min(width / WIDTH, height / HEIGHT)
            outline = centred_outline(size, scale, WIDEST, TALLEST)
            return Layout(scale, outline, [*on_whole_pixels(self._wide(outline), scale), (Overlays, outline)])
        scale, outline = filled_window(size, LEAST_UPRIGHT if is_upright else LEAST_SIDEWAYS)
        plan = self._upright(outline) if is_upright else self._sideways(outline)
        return Layout(scale, outline, [(DeskSheet, outline), *on_whole_pixels(plan, scale), (Overlays, outline)], PHONE)

    def step_needs(self, part: Part, allowed: frozenset[str]) -> bool:
        return True

    def narration(self) -> list[str]:
        unit = CloseUnit(self.console)
        name, figure, meaning = reading_at(unit, close_up.probed(self.console))
        return [f"{unit.name}. {name}: {figure}.", meaning, stage_in_words(unit)]

    def advice(self) -> str:
        return super().advice() if self.console.lesson else paragraph(self.console.messages.text)

    def _wide(self, outline: Rect) -> Plan:
        apparatus_height = min(0.29 * outline.width, 0.49 * outline.height)
        if self.console.lesson:
            heading, apparatus, hint, desk = stacked(outline, [28, apparatus_height, 28, None])
            card, beside = side_by_side(desk.inflate(-28, -12), [1, 1], 8)
            diagram, below = stacked(beside, [None, 104])
            hand_keys, meter = side_by_side(below.inflate(0, -8), [1, 2.4], 6)
            own: Plan = [(LessonCard, card), (WeightDiagram, diagram)]
        else:
            heading, apparatus, diagrams, hint, desk = stacked(outline, [28, apparatus_height, None, 28, 108])
            keys, hand_keys, meter = side_by_side(desk.inflate(-36, -16), [4, 2.2, 6], 10)
            own = [*_halves(SensingDiagram, WeightDiagram, diagrams), (RunningKeys, keys)]
        return [
            (DeskSheet, desk),
            (Heading, heading),
            *own,
            (HandKeys, hand_keys),
            *_halves(SensingChassis, WeightChassis, apparatus),
            (StageLine, hint),
            (Meter, meter),
        ]

    def _upright(self, outline: Rect) -> Plan:
        if self.console.lesson:
            bench, hint, card = stacked(outline, [None, SMALL_HINT, 0.41 * outline.height])
            return [*self._bench(bench), (StageLine, hint), (PhoneCard, card.inflate(-6, -6))]
        heading, pictures, meter, hint, hand_keys, keys = stacked(
            outline, [TOUCH, None, SMALL_METER, SMALL_HINT + 4, TOUCH + 2, TOUCH + 2]
        )
        sensing, weight, diagram = stacked(pictures, [0.34 * pictures.height, 0.37 * pictures.height, None])
        return [
            (Heading, heading),
            (RunningKeys, keys),
            (HandKeys, hand_keys),
            *zip((SensingChassis, SensingDiagram), side_by_side(sensing, [1, 1], 0)),
            (WeightChassis, weight),
            (WeightDiagram, diagram),
            (Meter, meter),
            (StageLine, hint),
        ]

    def _sideways(self, outline: Rect) -> Plan:
        if self.console.lesson:
            bench, beside = side_by_side(outline, [1, 1], 2)
            hint, card = stacked(beside, [SMALL_HINT, None])
            return [*self._bench(bench), (StageLine, hint), (PhoneCard, card.inflate(-6, -6))]
        top, pictures, words, keys = stacked(outline, [TOUCH, None, SMALL_METER - 4, TOUCH + 2])
        apparatus, diagrams = stacked(pictures, [0.58 * pictures.height, None])
        meter, hint = side_by_side(words, [1.2, 1], 2)
        running_keys, hand_keys = side_by_side(keys, [1.1, 1], 4)
        return [
            (Heading, top),
            (RunningKeys, running_keys),
            (HandKeys, hand_keys),
            *_halves(SensingChassis, WeightChassis, apparatus),
            *_halves(SensingDiagram, WeightDiagram, diagrams),
            (Meter, meter),
            (StageLine, hint),
        ]

    def _bench(self, area: Rect) -> Plan:
        """Beside a lesson's card a phone has room for one half: the one that the probe is in."""
        is_sensing = close_up.probed(self.console).node in OF_EACH_CORD
        chassis, diagram = (SensingChassis, SensingDiagram) if is_sensing else (WeightChassis, WeightDiagram)
        pictures, meter, hand_keys = stacked(area, [None, SMALL_METER, TOUCH + 2])
        upper, lower = stacked(pictures, [0.57 * pictures.height, None])
        return [(HandKeys, hand_keys), (chassis, upper), (diagram, lower), (Meter, meter)]


def _halves(sensing: type[Part], weight: type[Part], area: Rect) -> Plan:
    return list(zip((sensing, weight), side_by_side(area, HALVES, 0)))
