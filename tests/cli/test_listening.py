import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from kingscorner.cli.listening import MOST_WORKERS, Listener

SERVER = """
import threading
from flask import Flask, request, stream_with_context
from kingscorner.cli.listening import Listener
from kingscorner.web import logs

app, released, made = Flask(__name__), threading.Semaphore(0), []
app.config["MAX_CONTENT_LENGTH"] = 1000
logs.install(app)

@app.get("/slow")
@app.get("/demo/slow")
def slow():
    print("waiting", flush=True)
    released.acquire()
    return b"x" * 5_000_000

@app.get("/release")
def release():
    released.release(int(request.args["count"]))
    return "released"

@app.post("/echo/<path:words>")
def echo(words):
    return [words, request.form.get("say"), request.headers.get("X-Forwarded-For")]

@app.get("/long")
def long():
    def pieces():
        try:
            for number in range(2000):
                made.append(request.path)
                yield b"x" * 100_000
        finally:
            print("ended at", number, flush=True)

    return stream_with_context(pieces())

@app.get("/made")
def count():
    return str(len(made))

@app.get("/broken/<secret>")
def broken(secret):
    return ({}[secret] for _ in "x")

listener = Listener(app, "127.0.0.1", 0)
print(listener.port, flush=True)
listener.run()
"""


@pytest.fixture(scope="module")
def server():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", SERVER], **pipes) as process:
        process.port = int(process.stdout.readline())
        yield process
        process.kill()


@pytest.fixture
def send(server):
    with ExitStack() as stack:

        def on_a_new_connection(path, body=None, headers=None):
            connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
            stack.enter_context(closing(connection))
            connection.request("POST" if body else "GET", path, body, headers or {})
            return connection

        yield on_a_new_connection


def body_of(connection):
    with connection.getresponse() as reply:
        return reply.read()


@pytest.mark.parametrize(("path", "count"), [("/slow", 1), ("/demo/slow", 3 * MOST_WORKERS)])
def test_slow_requests_hold_no_child_up_and_a_long_reply_arrives_whole(server, send, path, count):
    """They cannot end until the quick one has been answered, however long that takes."""
    slow = [send(path) for _ in range(count)]
    server.stdout.readline()
    assert body_of(send(f"/release?count={count}")) == b"released"
    assert [len(body_of(each)) for each in slow] == [5_000_000] * count


def test_tablets_that_stop_in_the_middle_of_a_request_take_no_worker(send):
    for _ in range(2 * MOST_WORKERS):
        send("/echo/a", b"say", {"Content-Length": "100"})
    assert body_of(send("/made")).isdigit()


def test_a_long_reply_is_made_only_as_fast_and_as_far_as_it_is_read(server, send):
    connections = [send("/long") for _ in range(MOST_WORKERS + 1)]
    readers = [connection.getresponse() for connection in connections]
    assert int(body_of(send("/made"))) < 2000
    assert sum(map(len, iter(lambda: readers[0].read(1_000_000), b""))) == 200_000_000
    for each in (*readers, *connections):
        each.close()
    lines = (line for line in server.stdout if line.startswith("ended at"))
    assert [next(lines) == "ended at 1999\n" for _ in readers] == [True] + [False] * MOST_WORKERS


def test_a_request_reaches_the_app_as_it_was_sent(send):
    form = {"Content-Type": "application/x-www-form-urlencoded", "X_Forwarded_For": "192.0.2.1"}
    in_chunks = iter([b"say=", b"hello"])
    assert body_of(send("/echo/Zo%C3%AB", in_chunks, form)) == b'["Zo\\u00eb","hello",null]\n'
    with send("/echo/a", b"x" * 6_000_000, form).getresponse() as reply:
        assert reply.status == 413


def test_headers_that_never_end_are_cut_off(server):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    with connection, pytest.raises(ConnectionError):
        connection.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"x" * 50_000_000)


def test_a_fault_that_reaches_the_server_is_logged_without_its_message(server, send):
    with send("/broken/Quillfeather").getresponse() as reply:
        assert reply.status == 500
    logged = ""
    while "KeyError" not in logged:
        logged += server.stderr.readline()
    assert "Quillfeather" not in logged


def test_a_taken_port_is_known_before_serving(server):
    with pytest.raises(OSError, match="in use"):
        Listener(None, "127.0.0.1", server.port)


def test_on_windows_the_port_is_not_shared(monkeypatch):
    """With a stand-in for the option that only Windows has."""
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    [listening] = Listener(lambda *_: [], "127.0.0.1", 0)._sockets
    with listening:
        options = (socket.SO_EXCLUSIVEADDRUSE, socket.SO_REUSEADDR)
        assert [bool(listening.getsockopt(socket.SOL_SOCKET, o)) for o in options] == [True, False]
