"""The server: its routes, where it listens, and the address at which the room can find it."""

import socket
import sqlite3
from ipaddress import IPv4Address
from pathlib import Path

import psutil
import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..errors import Mark1Error, reason
from ..hosts.website.languages import in_every_language
from .limits import Refusal
from .page_wording import board_words, class_words
from .public_files import PublicFiles
from .store import Store
from .student_routes import StudentRoutes
from .teacher_routes import TeacherRoutes

DATABASE = "class.sqlite"
SITE = "site"
LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"


def make_app(store: Store, folder: Path, address: str) -> Starlette:
    """`folder` holds the site, and `address` is the one at which students join."""
    words = {"words": in_every_language(class_words), "board": in_every_language(board_words)}
    in_english = words["words"]["en"] | words["board"]["en"]
    last_heard: dict[int, float] = {}  # from each student

    async def explain(request: Request, error: Exception) -> Response:
        if isinstance(error, Refusal):
            return JSONResponse({"reason": error.reason, "message": in_english[error.reason]}, error.status)
        if isinstance(error, OSError | sqlite3.OperationalError):  # a page keeps what it sent, and tries again
            return JSONResponse({"message": f"The teacher's computer could not save that: {error}."}, 503)
        return JSONResponse({"message": str(error)}, 400)

    routes = [
        *StudentRoutes(store, last_heard).routes,
        *TeacherRoutes(store, last_heard, folder, address).routes(),
        Route("/{name:path}", PublicFiles(folder / SITE, words).serve),
    ]
    expected = Refusal, Mark1Error, ClientDisconnect, OSError, sqlite3.OperationalError
    return Starlette(routes=routes, exception_handlers=dict.fromkeys(expected, explain))


def serve(app: Starlette, listener: socket.socket) -> None:
    """Until Ctrl+C. No log is kept of who asked for what."""
    config = uvicorn.Config(
        app,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])


def listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server((EVERY_NETWORK if lan else LOOPBACK, port), backlog=1024)
    except OSError as error:
        raise Mark1Error(f"Cannot listen on port {port}: {reason(error)}. Choose another with --port.") from None
    # Connections inherit this. Without it, the body of each small reply waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest first. They are read from the system, and nothing is sent."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    usable = sorted((address for address in found if not address.is_loopback), key=_unlikeliness)
    if not usable:
        raise Mark1Error("This computer is on no network. Join the room's Wi-Fi, or start a hotspot, and try again.")
    return [str(address) for address in usable]


def _unlikeliness(address: IPv4Address) -> tuple[bool, ...]:
    """Addresses that begin with 172 mostly belong to virtual machines, and those with 10 sometimes to a VPN."""
    first = address.packed[0]
    return address.is_link_local, first == 172, not address.is_private, first == 10
