"""Works the kiosk at random for a long time: python -m scripts.simulations.soak_kiosk [EVENTS] [SEED]

It fails if the kiosk raises an error, asks to quit, leaves the full screen, writes a file, does not show off
after a minute alone, is not as new at the next touch, or keeps growing. It runs in an empty folder, and draws on a
canvas that keeps no pixels. To save time, the machine has fewer slides than `welcome`.
"""

import contextlib
import gc
import os
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from mark1.console.actions.run import LONGEST_TICK
from mark1.console.controls import CONTROLS
from mark1.console.exhibit import IDLE_SECONDS
from mark1.console.host_requests import Request, Switch
from mark1.console.kiosk import CURATORS_CHORD
from mark1.console.views import ViewName
from mark1.i18n import language
from mark1.panel.kit import events
from scripts.simulations.scripted_visitor import FIGURES, Visitor, opening_console

KEYS = sorted(
    {key.rpartition("+")[2] for control in CONTROLS.values() for key in control.keys.split()} | set("0123456789")
)
TEXTS = ["a", "Zo\u00eb", "\u732b", " ", "../x", "{name}", "\U0001f600", "W" * 60]
SIZES = [(360, 640), (1024, 768), (1280, 720)]
PLACES = {ViewName.SIMPLE: "simple", ViewName.ROOM: "room", ViewName.CABINETS: "cabinets", ViewName.UNIT: "close-up"}
GESTURES = {"tap": 30, "tap anywhere": 6, "drag": 12, "figure": 8, "key": 32, "text": 4, "pause": 4, "window": 4}
EVENTS_OF_A_VISITOR = 3000  # at most; then the kiosk is left alone
FRAMES_OF_SHOW = 1000  # at most, which is more than one whole show
FEW_SLIDES = {"data.count": 30}  # every START AGAIN trains the machine anew
MOST_GROWTH = 1.05  # of the memory held, from the middle of the run to its end


class BlindCanvas:
    """Takes every call of a canvas, and draws nothing."""

    def __init__(self, size):
        self.size = size

    def measure(self, text, face, size):
        return round(0.6 * size * len(text)), round(1.3 * size)

    def new_layer(self, size):
        return BlindCanvas(size)

    def ignore(self, *arguments, **named):
        pass

    rect = circle = line = polygon = darken = text = sprites = picture = copy_from = stretch_from = clip = ignore


class FileWatch:
    """Notes every file that Python opens for writing, and every folder that it makes, while this is `on`."""

    def __init__(self):
        self.on = False
        self.written = []
        sys.addaudithook(self._hear)

    def _hear(self, event, arguments):
        if not self.on:
            return
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if writes or event in ("os.mkdir", "os.rename"):
            path = str(arguments[0])
            if "__pycache__" not in path and not path.isdigit():  # compiled code; or a file that is open already
                self.written.append(path)


class RandomVisitor(Visitor):
    def __init__(self, seed, changes=None, frames_of_show=FRAMES_OF_SHOW):
        self.frames_of_show = frames_of_show
        self.count = 0
        self.random = random.Random(seed)
        self.seen = Counter()
        console = opening_console(kiosk=True, changes=changes)
        console.switches.turn_on(Switch.FULLSCREEN)
        super().__init__(console, BlindCanvas(SIZES[-1]), 1 / 60, seed)
        self.as_new = self.state()

    def frame(self, events=()):
        super().frame(events)
        self.count += len(events)
        console = self.console
        assert Request.QUIT not in console.requests, "it asked to quit"
        assert Request.PHOTO not in console.requests, "it asked for a photograph"
        assert Switch.FULLSCREEN in console.switches, "it left the full screen"
        assert Switch.FILM not in console.switches, "it began to film"

    def state(self):
        """All that the next visitor could notice."""
        console = self.console
        snapshot = console.trainer.snapshot()
        arrays = {name: array.tobytes() for name, array in snapshot.state.items()}
        machine = snapshot.settings, snapshot.classes, snapshot.examples, arrays
        screen = console.view, self.labels(), console.monitor.sketch, console.switches.on, console.playback.running
        return machine, screen, console.lesson, language.current()

    def leave_it_alone(self):
        """It watches a part of the show, and then touches the screen as the next visitor."""
        self.count += 1
        self.panel.frame(self.canvas, [], IDLE_SECONDS)
        assert self.panel.is_showing_off, "it did not show off"
        for _ in range(round(self.frames_of_show ** self.random.random())):  # mostly few, to save time
            self.panel.frame(self.canvas, [], LONGEST_TICK)
            self.seen["showing off"] += 1
        place = self._anywhere()
        self.frame([events.PointerDown(place), events.PointerUp(place)])
        assert self.state() == self.as_new, "it did not come back to the start"

    def do_something(self):
        gesture = self.random.choices(list(GESTURES), list(GESTURES.values()))[0]
        self.seen[self._where()] += 1
        self.seen["webcam on"] += Switch.WEBCAM in self.console.switches
        if gesture == "figure" and language._("Drawing pad") in self.labels():
            self.draw(self.random.choice(list(FIGURES)))
        elif gesture == "pause":
            self.count += 1
            self.panel.frame(self.canvas, [], self.random.uniform(0, IDLE_SECONDS - 1))
        else:
            self.frame(self._events_of(gesture))

    def _where(self):
        console = self.console
        if console.dialogs.story_card is not None:
            return "story"
        if console.lesson:
            return "demonstration" if console.lesson.is_demonstration else "in a lesson"
        return PLACES[console.view]

    def _events_of(self, gesture):
        choose = self.random.choice
        if gesture == "key":
            key = choose(KEYS + sorted(CURATORS_CHORD))
            shift, ctrl = (self.random.random() < 0.2 for _ in range(2))
            return [events.KeyDown(key, "", shift, ctrl), events.KeyUp(key)]
        if gesture == "text":
            return [events.TextTyped(choose(TEXTS))]
        if gesture == "window":
            if self.random.random() < 0.02:
                self.canvas = BlindCanvas(choose(SIZES))
                return [events.Redraw()]
            return [choose([events.Quit(), events.FileDropped(__file__), events.PointerLeave(), events.Wheel(1)])]
        start = self._anywhere() if gesture == "tap anywhere" else self._on_a_control()
        moves = [events.PointerMove(self._anywhere()) for _ in range(6 if gesture == "drag" else 0)]
        end = moves[-1].place if moves else start
        return [events.PointerDown(start, self.random.random() < 0.1), *moves, events.PointerUp(end)]

    def _anywhere(self):
        width, height = self.canvas.size
        return self.random.uniform(-10, width + 10), self.random.uniform(-10, height + 10)

    def _on_a_control(self):
        left, top, width, height = self.random.choice(self.panel.screen.controls).rect
        scale = self.panel.screen.scale
        return (left + self.random.random() * width) * scale, (top + self.random.random() * height) * scale


def resident_megabytes():
    """Only Linux tells."""
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if statm.exists() else float("nan")


def soak(total, seed, changes=None, events_of_a_visitor=EVENTS_OF_A_VISITOR, frames_of_show=FRAMES_OF_SHOW):
    """Returns the visitor, and the memory blocks and megabytes held each time that the kiosk had started again."""
    visitor = RandomVisitor(seed, changes, frames_of_show)
    watch = FileWatch()
    held = []
    watch.on = True
    try:
        while visitor.count < total:
            leaves_at = visitor.count + visitor.random.randrange(events_of_a_visitor)
            while visitor.count < leaves_at:
                visitor.do_something()
            visitor.leave_it_alone()
            assert not watch.written, f"it wrote {watch.written}"
            gc.collect()
            held.append((sys.getallocatedblocks(), resident_megabytes()))
            print(f"{visitor.count:,} events: {held[-1][0]:,} blocks, {held[-1][1]:.0f} MB", file=sys.stderr)
    finally:
        watch.on = False
    return visitor, held


def main(total=200_000, seed=0):
    started = time.process_time()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["MARK1_HOME"] = folder  # so that a failure does no harm
        visitor, held = soak(total, seed, FEW_SLIDES)
    print(f"{visitor.count:,} events from {len(held)} visitors in {time.process_time() - started:.0f} s of processor")
    print("gestures:", ", ".join(f"{count:,} {place}" for place, count in visitor.seen.items()))
    for quarter in range(1, 5):
        blocks, megabytes = held[(len(held) - 1) * quarter // 4]
        print(f"after {quarter}/4: {blocks:,} Python blocks, {megabytes:.0f} MB resident")
    assert held[-1][0] <= MOST_GROWTH * held[len(held) // 2][0], "its memory keeps growing"
    print("It never quit, wrote no file, and always came back to the start.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
