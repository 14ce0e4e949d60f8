"""The panel in a kernel. `assets/widget/view.js` asks it for frames, and it sends one unasked when the machine changes.

One panel may be on show in several places, such as two tabs. Each is a viewer, and all of them get every frame.
"""

import time
from collections.abc import Callable
from typing import Any

from ...console.messages import MESSAGE_SECONDS, Kind
from ...console.wording import explained
from ...files.resources import FONTS
from ...i18n.language import _
from ...panel.kit.canvas import FONT_FILES
from ...panel.kit.events import Event, Redraw
from ...panel.panel import Panel
from ..browser.description import describe
from ..browser.html_canvas import BrowserCanvas, Screen
from ..browser.page_events import take_event
from .painter import DistantPainter
from .sharing import SharedMachine

LINGERING_SECONDS = 3  # after the last input, for a tooltip to appear and for ink to dry
LONGEST_STEP = 0.25  # seconds; the time for which a panel has been idle does not pass for it


class WidgetHost:
    def __init__(
        self, shared: SharedMachine, send: Callable[[dict[str, Any], list[bytes]], None], close: Callable[[], None]
    ) -> None:
        self.shared = shared
        self.close = close
        self._send = send
        self._viewers: set[str] = set()
        self._requests: list[dict[str, Any]] = []  # not yet answered
        self._size = (1, 1)
        self._density = 1.0
        self._last_frame = self._last_news = time.monotonic()
        self._panel = Panel(shared.console)
        self._start_afresh()

    def receive(self, request: dict[str, Any]) -> None:
        """Only takes note of it, as a cell may be running."""
        if request.get("leaving"):
            self._viewers.discard(request["viewer"])
        else:
            self._requests.append(request)

    def give_way(self) -> None:
        """Comes before a cell, which must find learned whatever has been taught by hand."""
        visit = self._panel.visit
        if visit and visit.learning.practice and not self.shared.is_behind():
            self._guarded(visit.learning.finish)
            self.shared.hand_over()

    def glimpse(self, machine: object, is_due: bool) -> None:
        """Follows a machine that a cell is working, and draws it if a frame is due. Input goes on waiting."""
        if machine is not self.shared.machine:
            return
        self.shared.write_chart()
        if is_due:
            self.shared.console.playback.pause()
            self._answer([request for request in self._requests if not request["events"]], gliding=False)

    def serve(self) -> None:
        self._answer(self._requests, gliding=True)

    def panel_for_a_still(self) -> Panel:
        """It is to be drawn on another kind of canvas, so the viewers get a new one afterwards."""
        self._catch_up(gliding=False)
        self._start_afresh()
        return self._new_panel()

    def _answer(self, requests: list[dict[str, Any]], gliding: bool) -> None:
        self._requests = [request for request in self._requests if request not in requests]
        for request in requests:
            self._note_viewer(request)
        if self._viewers and (self._catch_up(gliding) or requests):
            self._guarded(lambda: self._draw([event for request in requests for event in request["events"]]))
            self.shared.hand_over()
            self._send_frame(requests)

    def _note_viewer(self, request: dict[str, Any]) -> None:
        if request["viewer"] not in self._viewers:
            self._viewers.add(request["viewer"])
            self.give_way()
            self._start_afresh()
        if "size" in request:
            self._size = tuple(request["size"])
            self._density = request["density"]

    def _catch_up(self, gliding: bool) -> bool:
        """Returns whether there was anything to catch up with."""
        if not self.shared.is_behind():
            return False
        is_rebuilt = self.shared.is_rebuilt
        self.shared.catch_up(gliding)
        if is_rebuilt:
            self._start_afresh()
        self._last_news = time.monotonic()
        return True

    def _start_afresh(self) -> None:
        """A panel builds on what it has drawn before, which a new viewer does not have."""
        self._canvas: BrowserCanvas | None = None
        self._painter = DistantPainter()
        self._screen = Screen(self._painter)
        self._description: dict[str, Any] | None = None
        self._is_fresh = True

    def _new_panel(self) -> Panel:
        self.shared.console.changes.forget_listeners()  # they belong to the old panel's screens
        self._panel = Panel(self.shared.console)
        return self._panel

    def _draw(self, from_the_page: list[dict[str, Any]]) -> None:
        console = self.shared.console
        if self._canvas is None:
            self._new_panel()
        events: list[Event] = []
        if self._canvas is None or self._canvas.size != self._size:
            self._canvas = BrowserCanvas(self._screen, self._size)
            events.append(Redraw())
        events += [event for fields in from_the_page if (event := take_event(console, **fields))]
        now = time.monotonic()
        seconds = min(now - self._last_frame, LONGEST_STEP)
        self._last_frame = now
        if self._panel.frame(self._canvas, events, seconds, self._density) or events:
            self._last_news = now

    def _guarded(self, work: Callable[[], object]) -> None:
        """A user's own part may fail in any way, and a notebook would show nothing of an error in a widget."""
        console = self.shared.console
        try:
            work()
        except Exception as error:
            console.playback.pause()
            if self._panel.visit:
                self._panel.visit.learning.drop()
            console.say(explained(error), Kind.ALARM)

    def _send_frame(self, requests: list[dict[str, Any]]) -> None:
        self._screen.flush()
        pictures, content = self._painter.take()
        faces = list(FONT_FILES) if any(request.get("needsFonts") for request in requests) else []
        frame = {
            "pictures": pictures,
            "answers": [request["viewer"] for request in requests],
            "fresh": self._is_fresh,
            "faces": faces,
            "busy": self._panel.busy,
            "lingers": self._lingers,
            "description": self._new_description(),
        }
        self._is_fresh = False
        self._send(frame, [content, *((FONTS / FONT_FILES[face]).read_bytes() for face in faces)])

    @property
    def _lingers(self) -> bool:
        """Whether time must go on passing for a while. After that, no frame is asked for until something happens."""
        wanted = LINGERING_SECONDS + (MESSAGE_SECONDS if self.shared.console.messages.text else 0)
        return time.monotonic() - self._last_news < wanted

    def _new_description(self) -> dict[str, Any] | None:
        description = describe(self._panel) | {"note": self._note}
        if description == self._description:
            return None
        self._description = description
        return description

    @property
    def _note(self) -> str:
        if self.shared.is_aside:
            return _("Your machine would not fit the racks of 1960, so the room runs its own. Yours waits unchanged.")
        return ""
