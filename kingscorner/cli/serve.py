"""Serving the app, and telling the grown-up where."""

import atexit
import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial

import click
from flask import Flask

from kingscorner.cli import awake, desktop, ports, second_port, tls_certificate
from kingscorner.cli.accounts import welcome_link
from kingscorner.cli.announcing import announce
from kingscorner.cli.database import opened_database
from kingscorner.cli.listening import listen
from kingscorner.services import clock
from kingscorner.services.grownups import accounts
from kingscorner.services.operations.network import addresses_for
from kingscorner.services.operations.startup import data_folder, find_database, has_never_served
from kingscorner.services.operations.upkeep import keep_up
from kingscorner.web import create_app, https, own_browser, proxy

_WSAEACCES = 10013


def serve(host: str, number: int) -> None:
    """Whatever needs a plain message is tried here, before there is a worker."""
    with closing(opened_database()) as db, ExitStack() as stack:
        try:
            proxy.trusted_proxies()
            port = stack.enter_context(ports.claimed(host, number))
            secure = stack.enter_context(_ready_for_https(host, port)) if https.is_on() else None
        except proxy.BadSetting as error:
            raise click.ClickException(str(error)) from error
        except (OSError, ValueError) as error:
            raise click.ClickException(_why_not(error, host, number)) from error
        is_first_start = has_never_served(db)
        db.secret_key()
        addresses = addresses_for(host, port.number)
        first_link = None if accounts.is_set_up(db) else welcome_link(db, addresses[0])

        def once_ready() -> None:
            keep_up(db)
            announce(db, addresses, first_link, secure and https.Ports(port.number, secure.number))
            if (
                is_first_start
                and first_link
                and (page := own_browser.welcome_page(host, port.number))
            ):
                desktop.show(page)

        listen(partial(_workers_app, host, port.number, secure), port, once_ready)
        db.scrub(patience=0)  # a worker that had to be killed leaves its last moves in the log


@contextmanager
def _ready_for_https(host: str, plain: ports.Port) -> Iterator[ports.Port]:
    with ExitStack() as stack:
        try:
            port = stack.enter_context(ports.claimed_for_https(plain))
            tls_certificate.keep_good(data_folder() / tls_certificate.FILE, host)
        except OSError as error:
            raise click.ClickException(
                f"Cannot serve the grown-ups' side over HTTPS: {error}"
            ) from error
        yield port


def _workers_app(host: str, port: int, secure: ports.Port | None) -> Flask:
    # This runs last. The second port's native threads would crash in Python's own clearing up.
    atexit.register(os._exit, 0)
    db = find_database(data_folder())
    atexit.register(db.close)
    app = create_app(db)
    app.config.update(LISTENS_ON=(host, port), STARTED_AT=clock.now())
    awake.install(app)
    if secure:
        app.config["PORTS"] = https.Ports(port, secure.number)
        atexit.register(second_port.serve(app, host, secure, data_folder() / tls_certificate.FILE))
    return app


def _why_not(error: Exception, host: str, port: int) -> str:
    is_taken_on_windows = getattr(error, "winerror", None) == _WSAEACCES
    if getattr(error, "errno", None) == errno.EADDRINUSE or is_taken_on_windows:
        return (
            f"Port {port} is taken. Kings Corner may be running already; "
            f"if not, choose another port, such as --port {port % 65535 + 1}."
        )
    return f"Cannot listen on {host}, port {port}: {error}"
