"""Shares a kernel's time between its cells and its panels, so that only one of them works a machine at once.

JupyterLab delivers a widget's messages on a thread of their own, even while a cell runs. A panel's input therefore
waits for the cell to end. Meanwhile, a machine that is learning calls `glimpse`, and its panels are drawn from there.
"""

import threading
import time
from typing import Any, Protocol

SECONDS_BETWEEN_GLIMPSES = 0.1
WORK_TO_DRAWING = 4  # a cell keeps this much time for itself, for each second that its panels take


class Host(Protocol):
    """What `host.py` does. This file is imported with every `Machine`, so it must not import the panel."""

    def give_way(self) -> None: ...

    def glimpse(self, machine: object, is_due: bool) -> None: ...

    def serve(self) -> None: ...

    def close(self) -> None: ...


class Cells:
    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._hosts: dict[Host, str | None] = {}  # each with the id of the cell that made it
        self._running = 0  # a magic may run one cell within another
        self._next_glimpse = 0.0
        self._shell: Any = None

    def add(self, host: Host, shell: Any) -> None:
        """`shell` is IPython's, if there is one."""
        request = shell.get_parent() if hasattr(shell, "kernel") else {}
        with self.lock:
            if request and shell is not self._shell:
                self._shell = shell
                self._running = int(request["header"]["msg_type"] == "execute_request")
                shell.events.register("pre_run_cell", self.begin)
                shell.events.register("post_run_cell", self.end)
                shell.events.register("post_execute", self.serve)  # it follows any widget's message too
            self._hosts[host] = request.get("metadata", {}).get("cellId")

    def remove(self, host: Host) -> None:
        with self.lock:
            self._hosts.pop(host, None)

    def begin(self, info: Any) -> None:
        """A cell that is run again loses its output, so the panels that it made last time are closed."""
        with self.lock:
            self._running += 1
            self._next_glimpse = time.monotonic() + SECONDS_BETWEEN_GLIMPSES
            for host, cell in list(self._hosts.items()):
                host.give_way()
                if cell and cell == info.cell_id:
                    host.close()

    def end(self, result: object) -> None:
        with self.lock:
            self._running = max(0, self._running - 1)
            self.serve()

    def serve(self) -> None:
        with self.lock:
            if not self._running:
                for host in list(self._hosts):
                    host.serve()

    def glimpse(self, machine: object) -> None:
        """Shows how far a machine has come, if it is time to. Call it only between two trials."""
        if not self._hosts:
            return
        with self.lock:
            started = time.monotonic()
            is_due = started >= self._next_glimpse
            for host in list(self._hosts):
                host.glimpse(machine, is_due)
            if is_due:
                ended = time.monotonic()
                self._next_glimpse = ended + max(SECONDS_BETWEEN_GLIMPSES, WORK_TO_DRAWING * (ended - started))


cells = Cells()
