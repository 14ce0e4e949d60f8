"""The address of a page says what it shows: `?lesson=3`, `?task=digits`, `?view=machine`, `?lang=pl`, `?kiosk`.

The plane takes its rule and points too: `?view=plane&rule=adaline&points=xor`.
"""

from functools import partial
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from ...config.experiment import built_ins, load_settings
from ...console import navigation
from ...console.actions import run
from ...console.console import Console
from ...console.exhibit import NO_EXHIBIT, Exhibit
from ...console.messages import Kind
from ...console.operating import attempt
from ...console.scenes.plane import PRESETS, Plane
from ...console.scenes.plane_rules import RULES
from ...console.views import ViewName
from ...errors import Mark1Error
from ...i18n import catalogues, language
from ...i18n.language import _
from ...lessons import menu
from ...panel.panel import Panel
from ...training.trainer import Trainer
from . import prepared
from .folders import EXHIBIT_FILE, OWN_TASK, Folders
from .kept_work import KeptWork
from .limits import ABSENT

PLANES_CHOICES = {"rule": RULES.keys(), "points": PRESETS.keys()}
FOLLOWED = ("lesson", "task", "view", "lang", *PLANES_CHOICES)  # the parts of an address that change with the panel


class Links:
    def __init__(self, query: str, languages: list[str], folders: Folders) -> None:
        self._folders = folders
        self.asked = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
        self._nickname = self.asked.pop("nickname", None)  # the page adds it after a reload. It is never in a link
        self._own_machine = folders.own / "machine.mark1"
        self._is_kiosk = "kiosk" in self.asked
        self._exhibit = _exhibit_in(folders.own)
        self._usual_task = OWN_TASK if self._own_machine.is_file() else self._exhibit.machine or "welcome"
        if offered := self._exhibit.languages:
            wanted = [] if self._is_kiosk else [code for code in languages if catalogues.known_code(code) in offered]
            languages = [*wanted, *offered]
        catalogues.follow(languages)
        self._usual_language = language.current()

    def open(self, work: KeptWork) -> Panel:
        """A link that names something unknown opens the usual page, and says so."""
        unknown = []
        if self.asked.get("lang"):
            try:
                catalogues.choose(Path(self.asked["lang"]).stem)
            except Mark1Error:
                unknown.append(self.asked["lang"])
        task = self.asked.get("task") or self._usual_task
        kept = None if self._is_kiosk else work.find(task)
        if not kept and task not in (*built_ins(), self._usual_task):
            unknown.append(task)
            task = self._usual_task
        panel = self._panel_for(task, kept)
        work.follow(panel.console)
        if self._view is ViewName.ROOM:  # only now, as it may put the machine aside, with the work that was kept
            navigation.open_view(panel.console, ViewName.ROOM)
        if self._nickname is not None:
            attempt(panel.console, partial(panel.console.logbook.use_nickname, self._nickname))
        unknown += [self.asked[key] for key in PLANES_CHOICES if self.asked.get(key) and not self._choice(key)]
        if name := self.asked.get("lesson"):
            if found := menu.full_name(name):
                menu.choose_lesson(panel.console, found)
            else:
                unknown.append(name)
        if unknown:
            message = _("This site has nothing called '{name}'.").format(name=unknown[0][:40])
            panel.console.say(message, Kind.ALARM)
        return panel

    def link_to(self, console: Console) -> str | None:
        """A kiosk keeps its address, so that a reload brings back nothing of a visitor's."""
        if self._is_kiosk:
            return None
        parts = {name: value for name, value in self.asked.items() if name not in FOLLOWED}
        if console.lesson:
            parts["lesson"] = console.lesson.name
        else:
            task = (console.views.machine_outside_room or console).task  # the room's own machine is only lent
            if task != self._usual_task:
                parts["task"] = task
            view = navigation.view_on_show(console)
            if view is not self._exhibit.view:
                parts["view"] = view
            if view is ViewName.PLANE:
                parts |= _changed_choices(console.scenes.plane)
        if language.current() != self._usual_language:
            parts["lang"] = language.current()
        return f"?{urlencode(parts)}" if parts else ""

    @property
    def _view(self) -> ViewName:
        asked = self.asked.get("view")
        return ViewName(asked) if asked in list(ViewName) else self._exhibit.view

    def _choice(self, key: str) -> str | None:
        """The plane's rule or points, if the link names one that there is."""
        return self.asked[key] if self.asked.get(key) in PLANES_CHOICES[key] else None

    def _panel_for(self, task: str, kept: Trainer | None) -> Panel:
        built_in = task in built_ins()
        if prepared.has(task):
            trainer = prepared.untrained()
        elif built_in:
            trainer = Trainer.new(load_settings(task))
        else:
            trainer = Trainer.load(self._own_machine) if task == OWN_TASK or not kept else kept
            trainer.open_pictures()
        console = Console(
            trainer,
            task,
            self._folders.downloads,
            menu.choose_lesson,
            kiosk=self._is_kiosk,
            absent=ABSENT,
            home=self._folders.home,
            exhibit=self._exhibit,
        )
        if built_in and len(console.slides):
            run.start(console)  # before the room can put this machine aside
        if self._view is not ViewName.ROOM or self._is_kiosk:  # a kiosk starts again in the view that it has now
            navigation.open_view(console, self._view)
        if self._view is ViewName.PLANE:
            navigation.set_up_plane(console, self._choice("rule"), self._choice("points"))
        panel = Panel(console)  # START AGAIN goes back to the machine as it is now, without the kept work
        foresee_training(panel)
        if kept and kept is not trainer:
            if kept.provenance.fingerprint == trainer.provenance.fingerprint:
                kept.share_pictures(trainer)
            kept.open_pictures()
            console.take_up(kept)
        return panel


def foresee_training(panel: Panel) -> None:
    """Comes before each new visit, so that a visitor who cannot wait gets the machine that the site has trained."""
    if panel.visit and prepared.has(panel.console.task):
        panel.visit.learning.foresee(prepared.trained)


def _changed_choices(plane: Plane) -> dict[str, str]:
    """The plane opens with the first rule and the first points."""
    chosen = {"rule": plane.rule, "points": plane.preset}
    return {key: name for key, name in chosen.items() if name != next(iter(PLANES_CHOICES[key]))}


def _exhibit_in(folder: Path) -> Exhibit:
    if not (folder / EXHIBIT_FILE).is_file():
        return NO_EXHIBIT
    from ...lessons.exhibit_file import read_exhibit  # late, so that an ordinary site does not wait for it

    return read_exhibit(folder / EXHIBIT_FILE)[0]
