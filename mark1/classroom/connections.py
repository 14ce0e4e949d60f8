"""Takes in connections, and never more at once than this process may have open files.

A browser opens six connections and holds them, so 41 students would use up the 256 files that macOS allows at first.
Here each connection ends with its reply, and any that there is no room for wait their turn in the system's queue.
"""

import asyncio
import contextlib
import socket
import sys
import time
from typing import Any, cast

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

WANTED_FILES = 2048  # six connections for each of 300 students
WINDOWS_FILES = 512  # the most that its `select` can watch
SPARE_FILES = 40  # for the database, an export, and Python's own needs
PAUSE_SECONDS = 0.02
# When others are waiting, a connection that has stood still for this long is dropped.
UNUSED_SECONDS = 2  # browsers open some ahead of need
STALLED_SECONDS = 20  # a phone has gone to sleep in the middle of a download


class Connection(H11Protocol):
    """It knows how long it may stand still."""

    def __init__(self, **parts: Any) -> None:
        super().__init__(**parts)
        self.worth_keeping_until = time.monotonic() + UNUSED_SECONDS

    def data_received(self, data: bytes) -> None:
        self.worth_keeping_until = time.monotonic() + STALLED_SECONDS
        super().data_received(data)

    def resume_writing(self) -> None:
        self.worth_keeping_until = time.monotonic() + STALLED_SECONDS
        super().resume_writing()

    def shutdown(self) -> None:
        """At Ctrl+C it waits for nobody. A page sends again whatever was not acknowledged."""
        self.transport.abort()


class Door:
    """It takes the place of asyncio's own, which on Windows stops listening after one failure (CPython issue 93821)."""

    def __init__(self, app: ASGIApp, listener: socket.socket, most: int) -> None:
        config = uvicorn.Config(
            app,
            http=Connection,
            ws="none",
            lifespan="off",
            headers=[("connection", "close")],
            log_level="error",
            access_log=False,  # no record is kept of who asked for what
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)
        self._listener = listener
        self._most = most

    def run(self) -> None:
        """Until Ctrl+C, or `stop`."""
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve())

    def stop(self) -> None:
        self._server.should_exit = True

    async def _serve(self) -> None:
        self._listener.setblocking(False)
        admitting = asyncio.create_task(self._admit())
        try:
            await self._server.serve(sockets=[])
        finally:
            admitting.cancel()

    async def _admit(self) -> None:
        loop = asyncio.get_running_loop()
        while not self._server.should_exit:
            try:
                arrival, _ = await loop.sock_accept(self._listener)
                await self._make_room()
                await loop.connect_accepted_socket(self._new_connection, arrival)
            except OSError:  # that one hung up while it waited
                await asyncio.sleep(PAUSE_SECONDS)

    async def _make_room(self) -> None:
        connections = cast(set[Connection], self._server.server_state.connections)
        while len(connections) >= self._most:
            stillest = min(connections, key=lambda connection: connection.worth_keeping_until)
            is_overdue = stillest.worth_keeping_until <= time.monotonic()
            if is_overdue:
                stillest.transport.abort()
            await asyncio.sleep(0 if is_overdue else PAUSE_SECONDS)

    def _new_connection(self) -> Connection:
        return Connection(config=self._server.config, server_state=self._server.server_state, app_state={})


def most_connections() -> int:
    """It first asks the system for more open files."""
    if sys.platform == "win32":
        return WINDOWS_FILES - SPARE_FILES
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed < WANTED_FILES:
        with contextlib.suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(WANTED_FILES, ceiling), ceiling))
    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return max(1, min(allowed, WANTED_FILES) - SPARE_FILES)
