"""Serving with waitress, and telling the grown-up where."""

import errno
import io
import sys
from contextlib import closing

import click
import segno

from kingscorner.cli.accounts import welcome_link
from kingscorner.cli.database import opened_database
from kingscorner.cli.listening import Listener
from kingscorner.services.grownups import accounts
from kingscorner.services.operations.network import addresses_for
from kingscorner.services.privacy import erasing
from kingscorner.store.database import Database
from kingscorner.web import create_app
from kingscorner.web.proxy import BadProxySetting


def serve(host: str, port: int) -> None:
    with closing(opened_database()) as db:
        _serve(db, host, port)


def _serve(db: Database, host: str, port: int) -> None:
    try:
        app = create_app(db)
    except BadProxySetting as error:
        raise click.ClickException(str(error)) from error
    try:
        server = Listener(app, host, port)
    except (OSError, ValueError) as error:
        raise click.ClickException(_why_not(error, host, port)) from error
    addresses = addresses_for(host, server.port)
    app.config["ADDRESS"] = addresses[0]
    _announce(addresses, None if accounts.is_set_up(db) else welcome_link(db, addresses[0]))
    erasing.keep_tidy(db)
    server.run()


def _why_not(error: Exception, host: str, port: int) -> str:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return (
            f"Port {port} is taken. Kings Corner may be running already; "
            f"if not, choose another port, such as --port {port % 65535 + 1}."
        )
    return f"Cannot listen on {host}, port {port}: {error}"


def _announce(addresses: list[str], first_link: str | None) -> None:
    first, *others = addresses
    click.echo(f"\nKings Corner is ready at {first}")
    click.echo("Scan this with a tablet on the same Wi-Fi:\n")
    click.echo(_qr_code(first))
    for address in others:
        click.echo(f"It also answers at {address}")
    if first_link:
        click.echo("\nTo follow a child's progress, make your account with this one-time link:")
        click.echo(f"{first_link}\n")
    click.echo("Press Ctrl+C to stop.")


def _qr_code(address: str) -> str:
    drawing = io.StringIO()
    can_draw_blocks = "utf" in (sys.stdout.encoding or "").lower()
    segno.make_qr(address).terminal(drawing, border=2, compact=can_draw_blocks)
    return drawing.getvalue()
