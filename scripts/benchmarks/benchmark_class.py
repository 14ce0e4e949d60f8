"""Times `mark1 class` while simulated students join, answer and draw, with the board and the projector open.

The server is a process of its own, on loopback. Its peer is the same server's reply for a tiny fixed file, asked for
in the same run. Each student first fetches the large files of the site, and leaves five more connections open, as a
browser does. Exits with 1 if a request fails, if the server complains, or if something that was acknowledged is
missing at the end.
"""

import argparse
import http.client
import json
import re
import secrets
import socket
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import numpy as np

from mark1.lessons.results import Choice, LessonRecord, Results, StepRecord

CLASSES = ["circle", "triangle", "cross"]
_ANGLES = np.linspace(0, 2 * np.pi, 100)
FIGURES = {
    "circle": [np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])],
    "triangle": [[(0, -1), (1, 1), (-1, 1), (0, -1)]],
    "cross": [[(-1, -1), (1, 1)], [(1, -1), (-1, 1)]],
}
LIMITED = """
import resource, runpy
resource.setrlimit(resource.RLIMIT_NOFILE, ({files}, {files}))
runpy.run_module("mark1", run_name="__main__")"""


class Server:
    """A real `mark1 class`, on a free port unless one is given."""

    def __init__(self, folder: Path, *options: str, port: int = 0, open_files: int | None = None) -> None:
        """`open_files` is both its soft limit and its hard one."""
        program = ["-c", LIMITED.format(files=open_files)] if open_files else ["-m", "mark1"]
        command = [sys.executable, "-u", *program, "class", str(folder), "--port", str(port), *options]
        self._errors = TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self._errors, encoding="utf-8")
        said = ""
        while "/teacher#" not in said and (line := self.process.stdout.readline()):
            said += line
        found = re.search(r"code (\w+).*:(\d+)/teacher#(\w+)", said, re.S)
        if not found:
            raise RuntimeError(f"The server did not start: {self.kill()}")
        self.code = found[1]
        self.port = int(found[2])
        self.secret = found[3]
        self.address = f"http://127.0.0.1:{self.port}"
        self.mark = re.search(r'"mark1-class" content="(\w+)"', Client(self.port).fetch("/")[2].decode())[1]

    def kill(self) -> str:
        """Returns its complaints. A second call does nothing."""
        if self._errors.closed:
            return ""
        self.process.kill()
        self.process.communicate()
        with self._errors:
            self._errors.seek(0)
            return self._errors.read().decode(errors="replace")


class Client:
    """Asks as a page does. With no `mark` of a class, it is a page of an earlier release."""

    def __init__(self, port: int, token: str | None = None, mark: str | None = None) -> None:
        self.token = secrets.token_hex(16) if token is None else token
        self._headers = {"Authorization": f"Bearer {self.token}"} | ({"Mark1-Class": mark} if mark else {})
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)

    def fetch(self, path: str, body: bytes | None = None, headers: dict | None = None) -> tuple[int, dict, bytes]:
        headers = self._headers | (headers or {})
        self._connection.request("GET" if body is None else "POST", path, body, headers)
        reply = self._connection.getresponse()
        return reply.status, dict(reply.headers), reply.read()

    def ask(self, path: str, body: object = None) -> tuple[int, dict]:
        status, _, content = self.fetch(f"/api/{path}", None if body is None else json.dumps(body).encode())
        return status, json.loads(content)

    def close(self) -> None:
        self._connection.close()


def drawing(label: str, chance: np.random.Generator) -> dict:
    size = chance.uniform(0.2, 0.35, 2)
    lines = [0.5 + size * (np.array(line) + chance.normal(0, 0.03, np.shape(line))) for line in FIGURES[label]]
    return {"key": secrets.token_hex(16), "label": label, "lines": [line.round(3).tolist() for line in lines]}


def report(steps_done: int, chance: np.random.Generator) -> dict:
    """Of lessons with seven steps each, and a vote at every one."""
    results = Results()
    for index in range(steps_done):
        name = f"lesson-{index // 7 + 1}"
        vote = int(chance.integers(1, 4))
        choice = Choice(number=vote, text=f"choice {vote}", right=vote == 1)
        step = StepRecord(number=index % 7 + 1, question="Which will it be? " * 8, prediction=choice, passed=True)
        lesson = results.lessons.get(name, LessonRecord(title=name, step_count=7))
        results = results.with_lesson(name, lesson.with_step(step).with_steps_done(step.number))
    return {"results": results.model_dump(mode="json")}


def measure(
    server: Server, students: int, rounds: int, pause: float, files: Sequence[str] = ()
) -> tuple[dict[str, list[float]], list[str]]:
    """The seconds that each reply took, by its path; and all that went wrong. Each student first fetches `files`."""
    seconds = defaultdict(list)
    errors = []

    def timed(client: Client, path: str, body: bytes | None = None) -> None:
        start = time.perf_counter()
        status, _, _ = client.fetch(path, body, {"Accept-Encoding": "gzip"})
        seconds["a file of the site" if path in files else path].append(time.perf_counter() - start)
        if status != 200:
            errors.append(f"{path}: {status}")

    def script_of(number: int) -> list[tuple[str, bytes | None]]:
        chance = np.random.default_rng(number)
        script = []
        for turn in range(rounds):
            script.append(("/api/report", json.dumps(report(20 + turn, chance)).encode()))
            script.append(("/api/drawing", json.dumps(drawing(CLASSES[turn % 3], chance)).encode()))
            place = {"place": {"lesson": "lesson-3", "step": 1 + turn % 7}}
            script += [("/api/me", json.dumps(place).encode()), ("/class/elements.js", None)]
        return script

    def study(number: int) -> None:
        client = Client(server.port, mark=server.mark)
        joining = {"code": server.code, "nickname": f"student {number}", "token": client.token}
        timed(client, "/api/join", json.dumps(joining).encode())
        chance = np.random.default_rng(number)
        with ExitStack() as left_open:
            for path in files:
                other = Client(server.port)
                left_open.callback(other.close)
                timed(other, path)
            left_open.enter_context(socket.create_connection(("127.0.0.1", server.port)))  # opened ahead of need
            for path, body in scripts[number]:
                time.sleep(chance.uniform(0, 2 * pause))
                timed(client, path, body)

    teacher = Client(server.port, server.secret)
    teacher.ask("teacher/plan", {"classes": CLASSES})
    scripts = [script_of(number) for number in range(students)]
    with ThreadPoolExecutor(students) as pool:
        working = [pool.submit(study, number) for number in range(students)]
        while not all(student.done() for student in working):
            timed(teacher, "/api/teacher/board")
            timed(teacher, "/api/teacher/tray")
            time.sleep(2 * pause)
    errors += [repr(student.exception()) for student in working if student.exception()]
    _, board = teacher.ask("teacher/board")
    votes = sum(vote["count"] for question in board["questions"] for vote in question["votes"])
    if (len(board["drawings"]), votes) != (students * rounds, students * (19 + rounds)):
        errors.append(f"the board has {len(board['drawings'])} drawings and {votes} votes")
    return seconds, errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=10, help="each is a report, a drawing and two other requests")
    parser.add_argument("--pause", type=float, default=0.5, help="mean seconds between a student's requests")
    parser.add_argument("--open-files", type=int, help="the server's limit, soft and hard")
    parser.add_argument("--runtime", help="as for mark1 class")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        runtime = ["--runtime", options.runtime] if options.runtime else []
        server = Server(Path(folder), *runtime, open_files=options.open_files)
        try:
            sizes = json.loads(Client(server.port).fetch("/web/site.json")[2])["sizes"]
            packs = [f"/web/{name}" for name in sizes if name.endswith(".pack")]
            seconds, errors = measure(server, options.students, options.rounds, options.pause, packs)
        finally:
            complaints = server.kill()
    errors += complaints.splitlines()
    seconds["all of /api"] = [each for path in seconds if path.startswith("/api") for each in seconds[path]]
    peer = np.percentile(seconds["/class/elements.js"], 95)
    print(f"{'':22}{'replies':>8}{'median ms':>11}{'95% ms':>9}{'to peer':>9}")
    for path, times in seconds.items():
        median, slow = np.percentile(times, [50, 95])
        print(f"{path:22}{len(times):8}{1000 * median:11.1f}{1000 * slow:9.1f}{slow / peer:9.1f}")
    print(f"Errors: {len(errors)}", *errors[:10], sep="\n")
    sys.exit(bool(errors))


if __name__ == "__main__":
    main()
