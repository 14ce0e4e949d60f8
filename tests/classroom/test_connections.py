"""More browsers than the server has open files for, and connections that fail."""

import select
import socket
import sys
from contextlib import ExitStack

import pytest
from class_rigs import running

from mark1.classroom import connections
from scripts.benchmarks.benchmark_class import Client, Server, measure


@pytest.mark.parametrize("sent", [b"", b"GET / HT"], ids=["unused", "stalled"])
def test_connections_that_stand_still_give_way(folder, monkeypatch, sent):
    """The last to come is never dropped, as nobody waits behind it."""
    monkeypatch.setattr(connections, "UNUSED_SECONDS", 0)
    monkeypatch.setattr(connections, "STALLED_SECONDS", 0)
    with running(folder, most_connections=3) as room, ExitStack() as left_open:
        still = [left_open.enter_context(socket.create_connection(("127.0.0.1", room.port), 120)) for _ in range(3)]
        for connection in still:
            connection.sendall(sent)
        status, headers, _ = Client(room.port).fetch("/")
        assert (status, headers["connection"]) == (200, "close")
        assert select.select(still, [], [], 120)[0]  # one has been hung up on


def test_it_goes_on_listening_after_a_connection_fails(folder, monkeypatch):
    failures = [OSError(64, "The specified network name is no longer available"), ConnectionAbortedError()]
    accept = socket.socket.accept

    def failing(listener):
        if failures:
            raise failures.pop()
        return accept(listener)

    with running(folder) as room:
        assert Client(room.port).fetch("/")[0] == 200  # on Windows, starting the loop accepts a connection of its own
        monkeypatch.setattr(socket.socket, "accept", failing)
        assert [Client(room.port).fetch("/")[0] for _ in range(2)] == [200, 200] and not failures


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on open files to set")
def test_more_students_than_open_files(folder):
    server = Server(folder, open_files=64)
    try:
        _, errors = measure(server, students=40, rounds=1, pause=0, files=["/web/runtime-1/big.mjs"] * 4)
    finally:
        complaints = server.kill()
    assert (errors, complaints) == ([], "")
