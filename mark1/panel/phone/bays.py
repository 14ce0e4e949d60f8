"""A *bay* is what one tab shows: a cabinet, or two that are used together. This decides which bay is open."""

from typing import NamedTuple

from ...console.console import Console
from ...console.host_requests import Switch
from ...console.plates import CABINETS
from ...console.scenes.current import Scene
from ...i18n.language import N_, _
from ..cabinets.dial_cabinet import DialCabinet
from ..cabinets.meter_cabinet import MeterCabinet
from ..cabinets.page_cabinet import PageCabinet
from ..cabinets.plugboard_cabinet import PlugboardCabinet
from ..cabinets.weight_pictures import WeightPictures
from ..desk.chart_recorder import ChartRecorder
from ..desk.inspector import Inspector
from ..kit.part import Part
from .phone_cabinets import PhoneResponse, PhoneSensory, PhoneWord, PlaneChoices, PlaneDetails, PlaneReadout, PlaneScope
from .phone_keys import OtherKeys


class Bay(NamedTuple):
    label: str
    parts: tuple[type[Part], ...]  # side by side; the last gives the bay its name
    controls: str = ""  # those that a lesson may offer here

    @property
    def name(self) -> str:
        return self.parts[-1].name

    def serves(self, offer: list[str]) -> bool:
        return any(control in offer for control in self.controls.split())


EYE = Bay(CABINETS["sensory"].name, (PhoneSensory,), "draw erase flip clear slide tray remove webcam")
# Translators: a tab on a phone, with room for seven letters. It shows the plugboard.
WIRING = Bay(N_("CORDS"), (PlugboardCabinet,), "cord sign")
MEMORY = Bay(CABINETS["dials"].name, (DialCabinet,), "a-unit dial bank page")
ANSWER = Bay(CABINETS["response"].name, (PhoneSensory, PhoneResponse), "teach new-class why r-unit forcing force")
METERS = Bay(CABINETS["meters"].name, (MeterCabinet,))
PICTURES = Bay(CABINETS["weights"].name, (WeightPictures,))
PAGE = Bay(N_("PAGE"), (PageCabinet,))
# Translators: a tab on a phone, with room for seven letters.
CHART = Bay(N_("CHART"), (ChartRecorder,))
# Translators: a tab on a phone, with room for seven letters. It shows the arithmetic in words.
DETAILS = Bay(N_("DETAILS"), (Inspector,))
ALL_KEYS = Bay(N_("ALL KEYS"), (OtherKeys,))
PLANE = Bay(N_("THE PLANE"), (PlaneScope,), "run step zero clear pen")
PLANE_DETAILS = Bay(DETAILS.label, (PlaneDetails,))
BELOW_THE_PLANE = Bay(DETAILS.label, (PlaneReadout,))
PLANE_CHOICES = Bay(ALL_KEYS.label, (PlaneChoices,), "rule points line")
WORD = Bay(N_("READING IN CONTEXT"), (PhoneWord,))


class Bays:
    """Each step of a lesson opens the bay that it needs. After that, the student chooses."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self._chosen = EYE
        self._occasion: object = None

    @property
    def tabs(self) -> list[Bay]:
        console = self.console
        if console.scenes.current is Scene.PLANE:
            return [PLANE, PLANE_DETAILS, PLANE_CHOICES]
        if console.scenes.current is Scene.WORD:
            return [WORD]
        return [EYE, self._second_tab(), MEMORY, ANSWER, METERS, CHART, DETAILS]

    @property
    def open(self) -> Bay:
        if self._occasion == self._present_occasion() and self._chosen in (*self.tabs, ALL_KEYS):
            return self._chosen
        return self._most_needed()

    @property
    def below(self) -> Bay | None:
        """What a tall screen shows beneath the open bay."""
        console = self.console
        if console.scenes.current is not Scene.MACHINE:
            return BELOW_THE_PLANE if self.open is PLANE else None
        if self.open in (CHART, DETAILS) or (self.open is ANSWER and not console.lesson):  # teach keys need the room
            return None
        wants_the_chart = console.lesson.beside == CHART.name if console.lesson else self.open is ALL_KEYS
        return CHART if wants_the_chart else DETAILS

    def choose(self, bay: Bay) -> None:
        self._chosen = bay
        self._occasion = self._present_occasion()

    def is_needed(self, bay: Bay) -> bool:
        """Whether the step uses it, or it tells of the unit that is open."""
        if bay is DETAILS and self.console.selection.inspecting:
            return True
        if bay is PLANE_DETAILS and self.console.scenes.plane.loss is not None:  # it has a picture
            return True
        lesson = self.console.lesson
        if not lesson:
            return False
        pointed_out = bay.name == lesson.highlight or lesson.names(_(bay.label))
        return pointed_out or bay.serves(lesson.offer) or (bay is CHART and lesson.beside == bay.name)

    def _present_occasion(self) -> object:
        """When this changes, the student's choice lapses."""
        console = self.console
        step = (console.lesson, console.lesson.number) if console.lesson else None
        pictures = Switch.WEIGHTS in console.switches
        return (
            step,
            console.scenes.current,
            console.selection.zoomed,
            console.page,
            pictures,
            console.task,
            self._follows,
        )

    @property
    def _follows(self) -> bool:
        """Whether a point is being followed through the plane's network."""
        scenes = self.console.scenes
        return scenes.current is Scene.PLANE and scenes.plane.followed is not None

    def _second_tab(self) -> Bay:
        """As in the wide layout, these take the plugboard's place, unless an A-unit's cords are on show."""
        console = self.console
        if console.selection.zoomed == PICTURES.name:
            return PICTURES
        if console.selection.a_unit is not None or console.selection.zoomed == WIRING.name:
            return WIRING
        if Switch.WEIGHTS in console.switches:
            return PICTURES
        return PAGE if console.page else WIRING

    def _most_needed(self) -> Bay:
        console = self.console
        lesson = console.lesson
        tabs = self.tabs
        by_name = {bay.name: bay for bay in tabs}
        if console.scenes.current is not Scene.MACHINE:
            return PLANE_DETAILS if self._follows else tabs[0]
        if console.selection.zoomed:  # by the keyboard
            return by_name.get(console.selection.zoomed, CHART if lesson else ALL_KEYS)
        if not lesson:
            return ANSWER if tabs[1] is WIRING else tabs[1]
        if lesson.highlight in ("", EYE.name) and ANSWER.serves(lesson.offer):  # it has the monitor too
            return ANSWER
        if lesson.highlight in by_name:
            return by_name[lesson.highlight]
        return next((bay for bay in tabs if bay.serves(lesson.offer)), CHART if lesson.beside == CHART.name else EYE)
