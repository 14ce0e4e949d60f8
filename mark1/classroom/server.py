"""Puts the routes together, and runs them."""

import socket
import sqlite3
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..errors import Mark1Error
from ..hosts.website.languages import in_every_language
from .limits import Refusal
from .page_wording import board_words, class_words
from .public_files import PublicFiles
from .store import Store
from .student_routes import StudentRoutes
from .teacher_routes import TeacherRoutes

DATABASE = "class.sqlite"
SITE = "site"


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
        *TeacherRoutes(store, last_heard, folder, address).routes,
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
