"""What a student's page may ask. Nothing here names another student, or gives out another's work."""

import numpy as np
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..console.sketch import DOT
from . import limits
from .attendance import Attendance
from .forms import Joining, NewDrawing, Place, Presence, Report, check_class, read_form, tidy_class, token_of
from .limits import Allowance, Refusal
from .store import Store

NOT_KEPT = {"Cache-Control": "no-store"}


class StudentRoutes:
    def __init__(self, store: Store, attendance: Attendance) -> None:
        self._store = store
        self._attendance = attendance
        self._requests = Allowance(limits.REQUESTS_AT_ONCE, limits.REQUESTS_A_SECOND)
        self._wrong_codes = Allowance(limits.WRONG_CODES_AT_ONCE, limits.WRONG_CODES_A_SECOND)
        self.routes = [
            Route("/api/join", self.join, methods=["POST"]),
            Route("/api/known", self.known),
            Route("/api/me", self.me, methods=["GET", "POST"]),
            Route("/api/results", self.results),
            Route("/api/report", self.report, methods=["POST"]),
            Route("/api/drawing", self.drawing, methods=["POST"]),
        ]

    async def join(self, request: Request) -> Response:
        check_class(request, self._store.mark)
        form = await read_form(request, Joining)
        address = request.client.host if request.client else None
        self._wrong_codes.check(address)
        if "".join(form.code.split()).upper() != self._store.code:
            self._wrong_codes.spend(address)
            raise Refusal(403, "wrong_code")
        try:
            student = self._store.join(form.nickname, form.token, form.returning)
        except Refusal as refusal:
            if refusal.reason == "taken" and (owner := self._store.student_named(form.nickname)):
                self._attendance.knock(owner)
            raise
        self._attendance.hear(student, None)
        return self._standing(student)

    async def known(self, request: Request) -> Response:
        """Whether a token is one of this class's."""
        return self._standing(self._sender(request))

    async def me(self, request: Request) -> Response:
        """A page says where its student is, once it has sent all that it holds."""
        place = (await read_form(request, Presence)).place if request.method == "POST" else None
        student = self._sender(request)
        if not self._store.student_with(token_of(request)):
            self._store.forget_former(token_of(request))
            raise Refusal(401, "stranger")
        self._note(student, place)
        return self._standing(student)

    async def results(self, request: Request) -> Response:
        student = self._sender(request)
        if not self._store.student_with(token_of(request)):
            raise Refusal(409, "stranger")  # with a 401, the page would forget what it has yet to send
        return Response(self._store.results(student).model_dump_json(), 200, NOT_KEPT, "application/json")

    async def report(self, request: Request) -> Response:
        form = await read_form(request, Report)
        student = self._sender(request)
        self._store.add_results(student, form.results)
        return self._standing(student)

    async def drawing(self, request: Request) -> Response:
        form = await read_form(request, NewDrawing)
        student = self._sender(request)
        points = [point for line in form.lines for point in line]
        if len(points) > limits.MOST_POINTS:
            raise Refusal(413, "too_large")
        if np.ptp(points, axis=0).max() < DOT:
            raise Refusal(400, "dot")
        self._store.add_drawing(student, form.model_copy(update={"label": tidy_class(form.label)}))
        return self._standing(student)

    def _sender(self, request: Request) -> int:
        """A browser that the student has moved away from may still hand in its work.

        Nothing may be awaited between this and a change, or the student could have been deleted meanwhile.
        """
        names_its_class = check_class(request, self._store.mark)
        token = token_of(request)
        student = self._store.student_with(token) or self._store.student_who_had(token)
        if student is None:
            # A page of an earlier release may belong to another class, and at a 401 it would forget its unsent work.
            raise Refusal(401 if names_its_class else 503, "stranger")
        self._requests.spend(student)
        return student

    def _note(self, student: int, place: Place | None) -> None:
        before = self._attendance.stay_of(student)
        self._attendance.hear(student, place)
        if before is None:  # back with no help, so the nickname need not stay open
            self._store.end_rejoining(student)
        if place and (before is None or before.place != place):
            self._store.set_place(student, place)

    def _standing(self, student: int) -> Response:
        store = self._store
        standing = {"nickname": store.nickname(student), "classes": store.classes, "sent": store.drawings_by(student)}
        return JSONResponse(standing, headers=NOT_KEPT)
