"""The panel in a browser. `assets/web/worker.js` makes one Host, and asks it for each frame."""

import json
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from ...console import navigation
from ...console.actions import files
from ...console.host_requests import Switch
from ...console.messages import Kind
from ...console.operating import attempt, operate
from ...console.student.records import parse_results
from ...data.images.pictures import as_array
from ...files.copies import files_in, rename_as_copies
from ...i18n import language
from ...i18n.language import _
from ...panel.kit import events
from .class_link import Projector, Reporter
from .description import describe, describe_invitation
from .folders import Folders
from .html_canvas import BrowserCanvas, Painter, Screen
from .kept_work import KeptWork, holds_unkept_work
from .links import Links, foresee_training
from .page_events import take_event

if TYPE_CHECKING:
    from .devices import Devices

DEVICES = {Switch.WEBCAM, Switch.SOUND}


class Host:
    def __init__(self, painter: Painter, query: str, languages: str, folders: Folders) -> None:
        """`query` is the end of the page's address, and `languages` are the browser's, as in `pl-PL:en`."""
        self._folders = folders
        for folder in folders:
            folder.mkdir(parents=True, exist_ok=True)
        self._screen = Screen(painter)
        self._canvas: BrowserCanvas | None = None
        rename_as_copies(folders.home)
        self._work = KeptWork(folders.home)
        self._links = Links(query, languages.split(":"), folders)
        self._description: dict[str, Any] = {}
        self._home_files: list[str] = []
        self._reporter: Reporter | None = None  # for a student in `mark1 class`
        self._projector: Projector | None = None  # for its teacher
        self._devices: Devices | None = None  # until the camera or the sound is first switched on
        self.panel = self._links.open(self._work)
        console = self.panel.console
        console.messages.hide_folders(folders)
        self._sitting = console.logbook.nameless
        if self._work.unreadable:
            console.say(_("Some work that this browser kept cannot be opened. It has been left as it is."), Kind.ALARM)

    def frame(self, request: str) -> str:
        """Takes the canvas's `size` and `density`, and the `events` and `seconds` since the last frame, as JSON."""
        asked = json.loads(request)
        size = tuple(asked["size"])
        if self._canvas is None or self._canvas.size != size:
            self._canvas = BrowserCanvas(self._screen, size)
            asked["events"].insert(0, {"kind": "Redraw"})
        happened = [event for fields in asked["events"] if (event := self._take(**fields))]
        console = self.panel.console
        if not self._projector and not console.kiosk:
            self._work.catch_up(console, self._practising)
        drawn = self.panel.frame(self._canvas, happened, asked["seconds"], asked["density"])
        self._screen.flush()
        if self.panel.console is not console:  # a kiosk has started again
            foresee_training(self.panel)
        orders = self._orders_for_devices(asked["seconds"])

        if self._projector:  # the server keeps the drawings, so that removing one there removes it everywhere
            self._projector.teach(console, asked["seconds"])
        elif not console.kiosk:
            self._work.keep(console, asked["seconds"], self._practising)
        return json.dumps(
            {
                "drawn": drawn,
                "busy": self.panel.busy,
                "description": self._new_description(size) if drawn else None,
                "downloads": [str(path) for path in self._folders.downloads.iterdir()],
                "report": self._reporter.news() if self._reporter else None,
                "home": self._new_home_files(),
                "unkept": holds_unkept_work(console),
                "orders": orders,
                "sitting": self._new_sitting(),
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
            files.load_later(console, path, self._work.unused_task(path.stem))
        else:
            message = _("This browser cannot open {file}. Choose a picture, or a machine that was saved as .mark1.")
            console.say(message.format(file=name), Kind.ALARM)

    def see(self, rgba: Any, width: int) -> None:
        """A frame from the camera, as a JavaScript array."""
        if self._devices:
            self._devices.see(rgba.to_bytes(), width)

    def _orders_for_devices(self, seconds: float) -> dict[str, Any] | None:
        console = self.panel.console
        if self._devices is None and console.switches.on & DEVICES:
            attempt(console, self._fetch_devices)
            if self._devices is None:
                self._switch_off_devices()
        return self._devices.follow(console, seconds) if self._devices else None

    def _fetch_devices(self) -> None:
        from .devices import Devices  # late, so that the first answer does not wait for it

        self._devices = Devices(self.panel.console)

    def _switch_off_devices(self) -> None:
        for switch in DEVICES:
            self.panel.console.switches.turn_off(switch)

    def _take(self, kind: str, **fields: Any) -> events.Event | None:
        """An event for the panel, or None if it came from the page's own buttons and has been dealt with."""
        console = self.panel.console
        if kind == "Save":
            if self.panel.visit:
                self.panel.visit.learning.finish()
            operate(console, "save")
        elif kind == "Student":
            self._reporter = Reporter(console, **fields)
        elif kind == "Tray":
            self._projector = self._projector or Projector()
            self._projector.receive(**fields)
        elif kind == "Arrived":  # another tab has changed the home folder
            self._home_files = []
            rename_as_copies(self._folders.home)
            self._work.notice_arrivals()
            attempt(console, console.logbook.catch_up)
        elif kind == "Sitting":
            attempt(console, lambda: console.logbook.resume_sitting(parse_results(fields["results"], _("RESULTS"))))
        elif kind == "NotStored":
            console.say(_not_stored(**fields), Kind.ALARM)
        elif kind == "NoCamera":
            console.do_without("webcam")
        elif kind == "CameraStopped" and self._devices:
            self._devices.camera_stopped(**fields)
        elif kind == "NoDevices":  # the page could not fetch its scripts for them
            self._switch_off_devices()
            console.say(_("This needs a file that is missing from the site, or damaged. Reload the page."), Kind.ALARM)
        else:
            return take_event(console, kind, **fields)
        return None

    def _new_description(self, size: tuple[int, int]) -> dict[str, Any] | None:
        console = self.panel.console
        description = describe_invitation(self.panel, size) if self.panel.is_showing_off else describe(self.panel)
        description["language"] = language.current()
        # While a lesson is being set up, the address must still name it.
        description["link"] = None if console.slow_work else self._links.link_to(console)
        if description == self._description:
            return None
        self._description = description
        return description

    @property
    def _practising(self) -> bool:
        return bool(self.panel.visit and self.panel.visit.learning.practice)

    def _new_home_files(self) -> list[str] | None:
        """All that the page must keep, if that has changed."""
        before = self._home_files
        rename_as_copies(self._folders.home)
        self._home_files = files_in(self._folders.home)
        return None if self._home_files == before else self._home_files

    def _new_sitting(self) -> str | None:
        """The answers of a student with no nickname, if they have changed. They are kept only as long as the tab."""
        before = self._sitting
        self._sitting = self.panel.console.logbook.nameless
        return None if self._sitting is before else self._sitting.to_json()


def _not_stored(full: bool) -> str:
    if full:
        return _("Your work is not being kept: this browser's storage is full. Press Save to keep it in a file.")
    return _("Your work is not being kept: this browser blocks storage. Press Save to keep it in a file.")
