"""The panel in a browser. `assets/web/worker.js` makes one Host, and asks it for each frame."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ...console import navigation
from ...console.actions import files
from ...console.dialogs import Entry
from ...console.messages import Kind
from ...console.operating import attempt, operate
from ...data.images.pictures import as_array
from ...i18n import language
from ...i18n.language import _
from ...panel.kit import events
from .class_link import Projector, Reporter
from .description import describe
from .folders import Folders
from .html_canvas import BrowserCanvas, Painter, Screen
from .kept_work import KeptWork
from .links import Links

EVENTS: dict[str, Callable[..., events.Event]] = {
    kind.__name__: kind
    for kind in (
        events.PointerDown,
        events.PointerMove,
        events.PointerUp,
        events.PointerLeave,
        events.Wheel,
        events.KeyDown,
        events.KeyUp,
        events.Redraw,
    )
}


class Host:
    def __init__(self, painter: Painter, query: str, languages: str, folders: Folders) -> None:
        """`query` is the end of the page's address, and `languages` are the browser's, as in `pl-PL:en`."""
        self._folders = folders
        for folder in folders:
            folder.mkdir(parents=True, exist_ok=True)
        self._screen = Screen(painter)
        self._canvas: BrowserCanvas | None = None
        self._work = KeptWork(folders.home)
        self._links = Links(query, languages.split(":"), folders)
        self._description: dict[str, Any] = {}
        self._stored = _stored_files(self._folders.home)
        self._reporter: Reporter | None = None  # for a student in `mark1 class`
        self._projector: Projector | None = None  # for its teacher
        self.panel = self._links.open(self._work)

    def frame(self, request: str) -> str:
        """Takes the canvas's `size` and `density`, and the `events` and `seconds` since the last frame, as JSON."""
        asked = json.loads(request)
        size = tuple(asked["size"])
        if self._canvas is None or self._canvas.size != size:
            self._canvas = BrowserCanvas(self._screen, size)
            asked["events"].insert(0, {"kind": "Redraw"})
        happened = [event for fields in asked["events"] if (event := self._take(**fields))]
        drawn = self.panel.frame(self._canvas, happened, asked["seconds"], asked["density"])
        self._screen.flush()

        console = self.panel.console
        if self._projector:  # the server keeps the drawings, so that removing one there removes it everywhere
            self._projector.teach(console, asked["seconds"])
        elif not (self.panel.busy or console.lesson or console.dragging):
            self._work.keep(console)
        return json.dumps(
            {
                "drawn": drawn,
                "busy": self.panel.busy,
                "description": self._new_description() if drawn else None,
                "downloads": [str(path) for path in self._folders.downloads.iterdir()],
                "report": self._reporter.news() if self._reporter else None,
                "stored": self._home_has_changed(),
            }
        )

    def receive(self, name: str, content: Any, width: int) -> None:
        """A file that the user opened, as a JavaScript array. With a `width`, it is a picture's RGBA."""
        console = self.panel.console
        name = Path(name).name
        visit = self.panel.visit
        if visit:
            visit.notice_touch()
        if width:
            pixels = np.frombuffer(content.to_bytes(), np.uint8).reshape(-1, width, 4)
            picture = as_array(pixels, name, console.sees_colour)
            if visit:
                visit.clear()
            attempt(console, partial(files.show_opened_picture, console, picture, name))
        elif name.lower().endswith(".mark1") and content:
            path = self._folders.uploads / name
            path.write_bytes(content.to_bytes())
            if console.lesson:
                navigation.end_lesson(console)
            attempt(console, partial(files.drop, console, str(path)))
        else:
            message = _("This browser cannot open {file}. Choose a picture, or a machine that was saved as .mark1.")
            console.say(message.format(file=name), Kind.ALARM)

    def _take(self, kind: str, **fields: Any) -> events.Event | None:
        """An event for the panel, or None if it came from the page's own buttons and has been dealt with."""
        console = self.panel.console
        if kind == "Save":
            if self.panel.visit:
                self.panel.visit.learning.finish()
            operate(console, "save")
        elif kind == "Entry" and isinstance(console.dialogs.current, Entry):
            console.dialogs.current.retype(fields["text"])
            console.redraw()
        elif kind == "Student":
            self._reporter = Reporter(console, **fields)
        elif kind == "Tray":
            self._projector = self._projector or Projector()
            self._projector.receive(**fields)
        elif kind in EVENTS:
            return EVENTS[kind](**{name: tuple(value) if name == "place" else value for name, value in fields.items()})
        return None

    def _new_description(self) -> dict[str, Any] | None:
        console = self.panel.console
        description = describe(self.panel) | {"language": language.current()}
        # While a lesson is being set up, the address must still name it.
        description["link"] = None if console.slow_work else self._links.link_to(console)
        if description == self._description:
            return None
        self._description = description
        return description

    def _home_has_changed(self) -> bool:
        if self.panel.busy and not self.panel.console.lesson:
            return False
        before = self._stored
        self._stored = _stored_files(self._folders.home)
        return self._stored != before


def _stored_files(home: Path) -> dict[Path, tuple[int, int]]:
    paths = [path for path in home.rglob("*") if path.is_file()]
    return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in paths}
