"""Serving the app, and telling the grown-up where."""

import errno
from contextlib import closing

import click

from kingscorner.cli import awake
from kingscorner.cli.accounts import welcome_link
from kingscorner.cli.announcing import announce
from kingscorner.cli.database import opened_database
from kingscorner.cli.listening import Listener
from kingscorner.services.grownups import accounts
from kingscorner.services.operations.network import addresses_for
from kingscorner.services.operations.upkeep import keep_up
from kingscorner.store.database import Database
from kingscorner.web import create_app
from kingscorner.web.proxy import BadProxySetting

_WSAEACCES = 10013


def serve(host: str, port: int) -> None:
    with closing(opened_database()) as db:
        _serve(db, host, port)


def _serve(db: Database, host: str, port: int) -> None:
    try:
        app = create_app(db)
    except BadProxySetting as error:
        raise click.ClickException(str(error)) from error
    awake.install(app)
    try:
        server = Listener(app, host, port)
    except (OSError, ValueError) as error:
        raise click.ClickException(_why_not(error, host, port)) from error
    addresses = addresses_for(host, server.port)
    app.config["LISTENS_ON"] = (host, server.port)
    announce(db, addresses, None if accounts.is_set_up(db) else welcome_link(db, addresses[0]))
    keep_up(db)
    server.run()


def _why_not(error: Exception, host: str, port: int) -> str:
    is_taken_on_windows = getattr(error, "winerror", None) == _WSAEACCES
    if getattr(error, "errno", None) == errno.EADDRINUSE or is_taken_on_windows:
        return (
            f"Port {port} is taken. Kings Corner may be running already; "
            f"if not, choose another port, such as --port {port % 65535 + 1}."
        )
    return f"Cannot listen on {host}, port {port}: {error}"
