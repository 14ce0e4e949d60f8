"""The address of a page says what it shows: `?lesson=3`, `?task=digits`, `?view=machine`, `?lang=pl`."""

from functools import partial
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from ...config.experiment import built_ins, load_settings
from ...console import navigation
from ...console.actions import run
from ...console.console import Console
from ...console.messages import Kind
from ...console.operating import attempt
from ...console.scenes.current import Scene
from ...console.views import ViewName
from ...errors import Mark1Error
from ...files.resources import LESSONS
from ...i18n import catalogues, language
from ...i18n.language import _
from ...lessons import menu
from ...lessons.script import read_lesson
from ...panel.panel import Panel
from ...training.trainer import Trainer
from . import prepared
from .folders import OWN_TASK, Folders
from .kept_work import KeptWork
from .limits import ABSENT


class Links:
    def __init__(self, query: str, languages: list[str], folders: Folders) -> None:
        self._folders = folders
        self.asked = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
        self._nickname = self.asked.pop("nickname", None)  # the page adds it after a reload. It is never in a link
        self._own_machine = folders.own / "machine.mark1"
        self._usual_task = OWN_TASK if self._own_machine.is_file() else "welcome"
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
        kept = work.find(task)
        if not kept and task not in (*built_ins(), self._usual_task):
            unknown.append(task)
            task = self._usual_task
        panel = self._panel_for(task, kept)
        if self._nickname is not None:
            attempt(panel.console, partial(panel.console.logbook.use_nickname, self._nickname))
        if self.asked.get("view") == Scene.PLANE:
            navigation.open_scene(panel.console, Scene.PLANE)
        if name := self.asked.get("lesson"):
            if found := menu.full_name(name):
                menu.begin(panel.console, read_lesson(LESSONS / f"{found}.yaml"))
            else:
                unknown.append(name)
        if unknown:
            message = _("This site has nothing called '{name}'.").format(name=unknown[0][:40])
            panel.console.say(message, Kind.ALARM)
        return panel

    def link_to(self, console: Console) -> str:
        parts = {name: value for name, value in self.asked.items() if name not in ("lesson", "task", "view", "lang")}
        if console.lesson:
            parts["lesson"] = console.lesson.name
        else:
            if console.task != self._usual_task:
                parts["task"] = console.task
            if console.view is not ViewName.SIMPLE:
                parts["view"] = Scene.PLANE if console.scenes.current is Scene.PLANE else console.view
        if language.current() != self._usual_language:
            parts["lang"] = language.current()
        return f"?{urlencode(parts)}" if parts else ""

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
            trainer, task, self._folders.downloads, menu.choose_lesson, absent=ABSENT, home=self._folders.home
        )
        view = self.asked.get("view")
        if view != Scene.PLANE:
            navigation.open_view(console, ViewName(view) if view in list(ViewName) else ViewName.SIMPLE)
        if built_in and len(console.slides):
            run.start(console)
        panel = Panel(console)  # START AGAIN goes back to the machine as it is now, without the kept work
        if panel.visit and prepared.has(task):
            panel.visit.learning.foresee(prepared.trained)
        if kept and kept is not trainer:
            if kept.provenance.fingerprint == trainer.provenance.fingerprint:
                kept.share_pictures(trainer)
            kept.open_pictures()
            console.take_up(kept)
        return panel
