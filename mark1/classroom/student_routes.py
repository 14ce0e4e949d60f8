"""What a student's page may ask. Nothing here reads results or drawings back, or names another student."""

import time

import numpy as np
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..console.sketch import DOT
from . import limits
from .forms import Joining, NewDrawing, Report, read_form, token_of
from .limits import Allowance, Refusal
from .store import Store


class StudentRoutes:
    def __init__(self, store: Store, last_heard: dict[int, float]) -> None:
        self._store = store
        self._last_heard = last_heard
        self._requests = Allowance(limits.REQUESTS_AT_ONCE, limits.REQUESTS_A_SECOND)
        self._wrong_codes = Allowance(limits.WRONG_CODES_AT_ONCE, limits.WRONG_CODES_A_SECOND)
        self.routes = [
            Route("/api/join", self.join, methods=["POST"]),
            Route("/api/me", self.me),
            Route("/api/report", self.report, methods=["POST"]),
            Route("/api/drawing", self.drawing, methods=["POST"]),
        ]

    async def join(self, request: Request) -> Response:
        form = await read_form(request, Joining)
        address = request.client.host if request.client else None
        self._wrong_codes.check(address)
        if "".join(form.code.split()).upper() != self._store.code:
            self._wrong_codes.spend(address)
            raise Refusal(403, "wrong_code")
        return self._standing(self._store.join(form.nickname, form.token))

    async def me(self, request: Request) -> Response:
        return self._standing(self._admit(request))

    async def report(self, request: Request) -> Response:
        student = self._admit(request)
        form = await read_form(request, Report)
        self._store.add_results(student, form.results)
        self._store.set_place(student, form.place)
        return self._standing(student)

    async def drawing(self, request: Request) -> Response:
        student = self._admit(request)
        form = await read_form(request, NewDrawing)
        points = [point for line in form.lines for point in line]
        if len(points) > limits.MOST_POINTS:
            raise Refusal(413, "too_large")
        if np.ptp(points, axis=0).max() < DOT:
            raise Refusal(400, "dot")
        if self._store.student_with(token_of(request)) is None:  # removed while the drawing was on its way
            raise Refusal(401, "stranger")
        self._store.add_drawing(student, form)
        return self._standing(student)

    def _admit(self, request: Request) -> int:
        student = self._store.student_with(token_of(request))
        if student is None:
            raise Refusal(401, "stranger")
        self._requests.spend(student)
        return student

    def _standing(self, student: int) -> Response:
        self._last_heard[student] = time.time()
        store = self._store
        standing = {"nickname": store.nickname(student), "classes": store.classes, "sent": store.drawings_by(student)}
        return JSONResponse(standing, headers={"Cache-Control": "no-store"})
