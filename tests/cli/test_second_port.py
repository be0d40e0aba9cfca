"""The HTTPS port, over real connections."""

import re
import socket
import ssl
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, HTTPSConnection
from threading import Event

import pytest
from click.testing import CliRunner
from flask import Flask, request

from kingscorner.cli import main, ports, second_port, tls_certificate
from kingscorner.cli.announcing import announce
from kingscorner.services import clock
from kingscorner.web import https, logs
from scripts.benchmarks.serving import Serving


def calling(port, certificate):
    """It believes only that certificate, and checks the name in it."""
    trust = ssl.create_default_context(cafile=certificate)
    return closing(HTTPSConnection("127.0.0.1", port, timeout=30, context=trust))


def answer(connection, path, body=None, **headers):
    connection.request("POST" if body else "GET", path, body, headers)
    return connection.getresponse().read().decode()


@contextmanager
def serving(app, certificate):
    tls_certificate.keep_good(certificate, "127.0.0.1")
    with ports.claimed("127.0.0.1", 0) as port, ExitStack() as stack:
        stack.callback(second_port.serve(app, "127.0.0.1", port, certificate))
        yield port.number


@pytest.fixture
def certificate(tmp_path):
    return tmp_path / tls_certificate.FILE


@pytest.fixture
def toy():
    app = Flask(__name__)
    app.add_url_rule(
        "/",
        "echo",
        lambda: f"{request.scheme} {request.remote_addr} {len(request.get_data())}",
        methods=["GET", "POST"],
    )
    return app


def test_the_command_serves_both_ports_and_stops_quietly(db, tmp_path, certificate):
    db.close()
    with Serving(tmp_path) as server:
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as plain:
            assert "password" in answer(plain, "/grownups/sign-in")
            notice = answer(plain, "/grownups/sign-in", Host=f"school.test:{server.port}")
        [port] = re.findall(r'href="https://school\.test:(\d+)/grownups/sign-in"', notice)
        with calling(int(port), certificate) as secure:
            assert "No account yet" in answer(secure, "/grownups/sign-in", Host="school.test")
            with (  # a browser that has yet to show its notice hangs up like this
                closing(HTTPSConnection("127.0.0.1", int(port))) as wary,
                pytest.raises(ssl.SSLCertVerificationError),
            ):
                wary.connect()
            server.process.terminate()
            assert (server.process.communicate(timeout=30)[0], server.process.returncode) == ("", 0)


def test_the_app_is_given_the_scheme_the_caller_and_the_whole_body(toy, certificate):
    with serving(toy, certificate) as port, calling(port, certificate) as connection:
        assert answer(connection, "/", b"x" * 1_000_000) == "https 127.0.0.1 1000000"


def test_a_query_may_hold_letters_that_are_not_escaped(toy, certificate):
    toy.add_url_rule("/name", "name", lambda: request.args["is"])
    with serving(toy, certificate) as port, calling(port, certificate) as connection:
        connection.send("GET /name?is=Zoë%20B HTTP/1.0\r\n\r\n".encode())
        with connection.sock.makefile(encoding="utf-8") as reply:
            assert reply.read().endswith("Zoë B")


def test_a_download_that_is_broken_off_ends_its_work(toy, certificate):
    has_ended = Event()

    @toy.get("/long")
    def long():
        try:
            yield from (b"x" * 100_000 for _ in range(300))
        finally:
            has_ended.set()

    with serving(toy, certificate) as port:
        with calling(port, certificate) as connection:
            connection.request("GET", "/long")
            with connection.getresponse() as reply:
                reply.read(10)
        assert has_ended.wait(20)


def test_a_fault_in_mid_reply_is_logged_without_its_words(toy, certificate, caplog):
    logs.install(toy)
    name = "Zoë"

    @toy.get("/fault")
    def fault():
        yield b"so far"
        raise ValueError(name)

    with serving(toy, certificate) as port, calling(port, certificate) as connection:
        connection.request("GET", "/fault")
        wait_until(lambda: "ValueError" in caplog.text)
    assert name not in caplog.text


def wait_until(is_so):
    give_up_at = time.monotonic() + 20
    while not is_so():
        assert time.monotonic() < give_up_at
        time.sleep(0.02)


def test_it_is_renewed_while_the_server_runs(toy, certificate, monkeypatch):
    monkeypatch.setattr(second_port, "CHECK_SECONDS", 0.02)
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now - 800 * clock.DAY)
    with serving(toy, certificate) as port:
        old = ssl.get_server_certificate(("127.0.0.1", port))
        monkeypatch.setattr(clock, "now", lambda: now)
        wait_until(lambda: ssl.get_server_certificate(("127.0.0.1", port)) != old)
        assert old not in certificate.read_text()


def test_neighbors_leave_each_other_alone_and_a_taken_port_is_stepped_over():
    assert [ports.usual_for_https(each) for each in (8652, 8653, 65535)] == [8752, 8753, 55535]
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        with ports.claimed_for_https(ports.Port("127.0.0.1", taken - 100)) as port:
            assert port.number not in (taken, taken - 100)


@pytest.mark.parametrize(
    ("hosts", "secure", "links"),
    [
        (["192.0.2.1", "localhost"], 8752, ["http://localhost:8652", "https://192.0.2.1:8752"]),
        (["192.0.2.1"], 8852, ["https://192.0.2.1:8852"]),
        (["127.0.0.1"], 8752, ["http://127.0.0.1:8652"]),
        (["192.0.2.1", "localhost"], None, ["http://192.0.2.1:8652"]),
    ],
)
def test_the_first_link_never_crosses_in_the_clear(db, capsys, hosts, secure, links):
    addresses = [f"http://{host}:8652/" for host in hosts]
    announce(
        db, addresses, f"{addresses[0]}grownups/welcome/t", secure and https.Ports(8652, secure)
    )
    said = capsys.readouterr().out
    assert f"Kings Corner is ready at {addresses[0]}\n" in said
    assert re.findall(r"(?m)^(\S+)/grownups/welcome/t$", said) == links
    assert ("8752, is taken" in said) == (secure == 8852)


def test_a_wrong_setting_or_a_certificate_that_cannot_be_kept_gets_a_plain_message(db, certificate):
    def refusal(**settings):
        result = CliRunner(env=settings).invoke(main, ["--host", "127.0.0.1", "--port", "0"])
        assert result.exit_code == 1
        return result.output

    assert "must be on or off, not 'no'" in refusal(KINGSCORNER_HTTPS="no")
    certificate.mkdir()
    assert "Cannot serve the grown-ups' side over HTTPS" in refusal()
