"""What the board and the projector may ask, if they have the teacher's secret."""

import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

import segno
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..console.class_drawings import Lines
from ..console.student.records import LARGEST_FILE, LONGEST_NICKNAME, parse_results
from ..files.storage import unused
from ..files.text_files import decode, write_rows
from . import board, drawing_set
from .forms import Numbers, Plan, read_body, read_form, tidy_classes, token_of
from .limits import Refusal
from .store import CHANGES, Drawing, Store

Handler = Callable[[Request], Awaitable[object]]


@dataclass
class TeacherRoutes:
    store: Store
    last_heard: dict[int, float]
    folder: Path
    address: str  # the one at which students join

    def routes(self) -> list[Route]:
        readings: dict[str, Handler] = {
            "invitation": self.invitation,
            "board": self.board,
            "tray": self.tray,
            "results.csv": self.csv,
        }
        orders: dict[str, Handler] = {
            "plan": self.plan,
            "lines": self.lines,
            "results": self.add_results,
            "test": self.test,
            "keep": self.keep,
            **{name: partial(self.change, name) for name in CHANGES},
        }
        routes = [self._guarded("GET", name, handler) for name, handler in readings.items()]
        return routes + [self._guarded("POST", name, handler) for name, handler in orders.items()]

    async def change(self, name: str, request: Request) -> object:
        self.store.change_each(name, (await read_form(request, Numbers)).numbers)
        return {}

    async def invitation(self, request: Request) -> object:
        picture = segno.make_qr(f"{self.address}/#{self.store.code}").svg_data_uri(scale=10, light="white")
        return {"address": self.address, "code": self.store.code, "picture": picture}

    async def board(self, request: Request) -> object:
        students = self.store.students()
        now = time.time()
        return {
            "students": [board.student_row(one, self.last_heard.get(one.number), now) for one in students],
            "questions": board.questions(students),
            "classes": self.store.classes,
            "hold": self.store.hold,
            "drawings": [vars(drawing) for drawing in self.store.drawings()],
        }

    async def tray(self, request: Request) -> object:
        return {
            "classes": self.store.classes,
            "labels": {drawing.number: drawing.label for drawing in self.store.tray()},
            "invitation": f"{self.address} · {self.store.code}",
        }

    async def lines(self, request: Request) -> object:
        form = await read_form(request, Numbers)
        return {number: lines for number in form.numbers if (lines := self.store.lines(number))}

    async def csv(self, request: Request) -> object:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "results.csv"
            write_rows(path, board.COLUMNS, board.csv_rows(self.store.students()))
            # Without the mark that utf-8-sig adds, Excel garbles every nickname that is not plain English.
            return Response(path.read_bytes().decode().encode("utf-8-sig"), media_type="text/csv")

    async def plan(self, request: Request) -> object:
        form = await read_form(request, Plan)
        if form.classes is not None:
            self.store.set_classes(tidy_classes(form.classes))
        if form.hold is not None:
            self.store.set_hold(form.hold)
        return {}

    async def add_results(self, request: Request) -> object:
        """Results with no nickname go under the name of their file."""
        name = request.query_params.get("name", "results")
        results = parse_results(decode(await read_body(request, LARGEST_FILE), name), name)
        nickname = results.nickname or PurePath(name).stem[-LONGEST_NICKNAME:]
        self.store.add_results_file(nickname, results)
        return {"nickname": nickname}

    async def test(self, request: Request) -> object:
        return await run_in_threadpool(drawing_set.score_on_strangers, self._drawings(), self.store.classes)

    async def keep(self, request: Request) -> object:
        drawings = self._drawings()
        folder = unused(self.folder / "drawings")
        await run_in_threadpool(drawing_set.write_folder, drawings, folder)
        return {"folder": str(folder.absolute()), "drawings": len(drawings)}

    def _drawings(self) -> dict[Drawing, Lines]:
        return {drawing: self.store.lines(drawing.number) for drawing in self.store.tray()}

    def _guarded(self, method: str, name: str, handler: Handler) -> Route:
        async def answer(request: Request) -> Response:
            if not secrets.compare_digest(token_of(request).encode(), self.store.secret.encode()):
                raise Refusal(401, "no_secret")
            reply = await handler(request)
            response = reply if isinstance(reply, Response) else JSONResponse(reply)
            response.headers["Cache-Control"] = "no-store"
            return response

        return Route(f"/api/teacher/{name}", answer, methods=[method])
