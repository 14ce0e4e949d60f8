"""The server: its routes, its refusals, and where it listens."""

import socket
import sqlite3
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..errors import Mark1Error, reason
from ..hosts.website.languages import in_every_language
from .addresses import LOOPBACK, Addresses
from .attendance import Attendance
from .connections import Door, most_connections
from .limits import Refusal, disk_is_full
from .page_wording import board_words, class_words
from .public_files import PublicFiles
from .store import Store
from .student_routes import StudentRoutes
from .teacher_routes import TeacherRoutes

DATABASE = "class.sqlite"
SITE = "site"
EVERY_NETWORK = "0.0.0.0"
WAITING_CONNECTIONS = 2048


def make_app(store: Store, folder: Path, addresses: Addresses) -> Starlette:
    """`folder` holds the site."""
    words = {"words": in_every_language(class_words), "board": in_every_language(board_words)}
    in_english = words["board"]["en"]
    attendance = Attendance()

    async def explain(request: Request, error: Exception) -> Response:
        if isinstance(error, ClientDisconnect):
            error = Refusal(400, "malformed")
        if not isinstance(error, Refusal):  # at a 503, a page keeps what it sent, and tries again
            error = Refusal(503, "disk_full" if disk_is_full(folder, error) else "not_saved")
        return JSONResponse({"reason": error.reason, "message": in_english[error.reason]}, error.status)

    routes = [
        *StudentRoutes(store, attendance).routes,
        *TeacherRoutes(store, attendance, folder, addresses).routes(),
        Route("/{name:path}", PublicFiles(folder / SITE, words, store.mark).serve),
    ]
    expected = Refusal, Mark1Error, ClientDisconnect, OSError, sqlite3.DatabaseError
    return Starlette(routes=routes, exception_handlers=dict.fromkeys(expected, explain))


def serve(app: Starlette, listener: socket.socket) -> None:
    """Until Ctrl+C."""
    Door(app, listener, most_connections()).run()


def listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server((EVERY_NETWORK if lan else LOOPBACK, port), backlog=WAITING_CONNECTIONS)
    except OSError as error:
        raise Mark1Error(f"Cannot listen on port {port}: {reason(error)}. Choose another with --port.") from None
    # Connections inherit this. Without it, the body of each small reply waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
