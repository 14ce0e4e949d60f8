"""A class's server in a thread, which starts sooner than a process, and what its pages would send."""

import json
import threading
from contextlib import closing, contextmanager
from types import SimpleNamespace

from mark1.classroom import server
from mark1.classroom.addresses import Addresses
from mark1.classroom.connections import Door
from mark1.classroom.store import Store
from mark1.console.student.records import Choice, LessonRecord, Results, StepRecord
from mark1.hosts.website import builder, runtime
from scripts.benchmarks.benchmark_class import Client

SCRIPT = b"// a large file\n" * 10_000


def stand_in_site(folder):
    """One that `mark1 class` takes for its own."""
    (folder / "site" / "runtime-1").mkdir(parents=True)
    (folder / "site" / "runtime-1" / "big.mjs").write_bytes(SCRIPT)
    sizes = {"runtime-1/big.mjs": len(SCRIPT)}
    manifest = {"runtime": runtime.FOLDER, "made_from": builder._made_from(), "sizes": sizes}
    (folder / "site" / "site.json").write_text(json.dumps(manifest))
    return folder


@contextmanager
def running(folder, most_connections=100, lan=False):
    """It listens on loopback, whatever `lan` says."""
    with closing(Store(folder / server.DATABASE)) as store, server.listen(0, lan=False) as listener:
        port = listener.getsockname()[1]
        door = Door(server.make_app(store, folder, Addresses(store, port, lan)), listener, most_connections)
        thread = threading.Thread(target=door.run)
        thread.start()
        try:
            teacher = Client(port, store.secret, store.mark)
            yield SimpleNamespace(port=port, code=store.code, secret=store.secret, mark=store.mark, teacher=teacher)
        finally:
            door.stop()
            thread.join()


def try_to_join(room, nickname, client=None, code=None, **more):
    client = client or Client(room.port, mark=room.mark)
    return client.ask("join", {"code": code or room.code.lower(), "nickname": nickname, "token": client.token, **more})


def join(room, nickname):
    client = Client(room.port, mark=room.mark)
    assert try_to_join(room, nickname, client)[0] == 200
    return client


def seen(room, page="board"):
    return Client(room.port, room.secret).ask(f"teacher/{page}")[1]


def results_of(*steps, nickname="", done=0, title="XOR"):
    lesson = LessonRecord(title=title, step_count=5, steps_done=done, steps=list(steps))
    return Results(nickname=nickname, lessons={"5-xor": lesson})


def send(student, results):
    return student.ask("report", {"results": results.model_dump()})


def vote(number, step=1):
    choice = Choice(number=number, text=["yes", "no"][number - 1], right=number == 2)
    return StepRecord(number=step, question="Will {trials} do?").with_prediction(choice)
