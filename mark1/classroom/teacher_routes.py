"""What the board and the projector may ask, if they have the teacher's secret."""

import secrets
from collections.abc import Awaitable, Callable, Iterable, Sequence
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
from ..errors import Mark1Error
from ..files.text_files import decode, write_rows
from . import board, drawing_set, nicknames
from .addresses import Addresses
from .attendance import Attendance
from .forms import Host, Numbers, Plan, check_class, read_body, read_form, tidy_classes, token_of
from .limits import Refusal, disk_is_full
from .store import CHANGES, Drawing, Store

Handler = Callable[[Request], Awaitable[object]]


@dataclass
class TeacherRoutes:
    store: Store
    attendance: Attendance
    folder: Path
    addresses: Addresses

    def routes(self) -> list[Route]:
        readings: dict[str, Handler] = {
            "invitation": self.invitation,
            "board": self.board,
            "tray": self.tray,
            "results.csv": self.results_csv,
            "scores.csv": self.scores_csv,
        }
        orders: dict[str, Handler] = {
            "plan": self.plan,
            "address": self.choose_address,
            "let-all-rejoin": self.let_all_rejoin,
            "put-away": self.put_away,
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

    async def let_all_rejoin(self, request: Request) -> object:
        """Those who are here need no help. One who is known only from a file must have tried to join."""
        attendance = self.attendance
        away = [
            student
            for student in self.store.students()
            if (student.joined or attendance.is_locked_out(student.number)) and not attendance.stay_of(student.number)
        ]
        self.store.change_each("let-rejoin", [student.number for student in away])
        return {"count": len(away)}

    async def put_away(self, request: Request) -> object:
        self.store.put_drawings_away()
        return {}

    async def choose_address(self, request: Request) -> object:
        self.addresses.choose((await read_form(request, Host)).host)
        return {}

    async def invitation(self, request: Request) -> object:
        address = self.addresses.links()[0]
        picture = segno.make_qr(f"{address}/#{self.store.code}").svg_data_uri(scale=10, light="white")
        return {"address": address, "code": self.store.code, "picture": picture}

    async def board(self, request: Request) -> object:
        students = self.store.students()
        return {
            "name": self.folder.resolve().name,
            "addresses": [vars(address) for address in self.addresses.all()],
            "lan": self.addresses.lan,
            "disk_full": disk_is_full(self.folder),
            "students": [board.student_row(student, self.attendance) for student in students],
            "questions": board.questions(students),
            "classes": self.store.classes,
            "hold": self.store.hold,
            "drawings": [vars(drawing) for drawing in self.store.drawings()],
            "put_away": [vars(drawings) for drawings in self.store.put_away()],
        }

    async def tray(self, request: Request) -> object:
        return {
            "classes": self.store.classes,
            "labels": {drawing.number: drawing.label for drawing in self.store.tray()},
            "invitation": f"{self.addresses.links()[0]} · {self.store.code}",
        }

    async def lines(self, request: Request) -> object:
        form = await read_form(request, Numbers)
        return {number: lines for number in form.numbers if (lines := self.store.lines(number))}

    async def results_csv(self, request: Request) -> object:
        return _as_csv(board.COLUMNS, board.csv_rows(self.store.students()))

    async def scores_csv(self, request: Request) -> object:
        return _as_csv(*board.score_table(self.store.students()))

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
        try:
            results = parse_results(decode(await read_body(request, LARGEST_FILE), name), name)
        except Mark1Error:
            raise Refusal(400, "not_results") from None
        if not nicknames.is_visible(results.nickname):
            results = results.model_copy(update={"nickname": ""})
        nickname = results.nickname or PurePath(name).stem[-LONGEST_NICKNAME:]
        return {"nickname": self.store.add_results_file(nickname, results)}

    async def test(self, request: Request) -> object:
        return await run_in_threadpool(drawing_set.score_on_strangers, self._drawings(), self.store.classes)

    async def keep(self, request: Request) -> object:
        drawings = self._drawings()
        folder = await run_in_threadpool(drawing_set.write_folder, drawings, self.folder)
        return {"folder": str(folder.absolute()), "drawings": len(drawings)}

    def _drawings(self) -> dict[Drawing, Lines]:
        return {drawing: self.store.lines(drawing.number) for drawing in self.store.tray()}

    def _guarded(self, method: str, name: str, handler: Handler) -> Route:
        async def answer(request: Request) -> Response:
            check_class(request, self.store.mark)
            if not secrets.compare_digest(token_of(request).encode(), self.store.secret.encode()):
                raise Refusal(401, "no_secret")
            reply = await handler(request)
            response = reply if isinstance(reply, Response) else JSONResponse(reply)
            response.headers["Cache-Control"] = "no-store"
            return response

        return Route(f"/api/teacher/{name}", answer, methods=[method])


def _as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Response:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        write_rows(path, header, rows)
        # Without the mark that utf-8-sig adds, Excel garbles every nickname that is not plain English.
        return Response(path.read_bytes().decode().encode("utf-8-sig"), media_type="text/csv")
