"""The command that says where the samples are."""

import click

from kingscorner.cli.accounts import DEFAULT_PORT
from kingscorner.services.operations import samples


@click.command()
def sample() -> None:
    """Print the addresses of the sample report and the sample class."""
    click.echo("Start Kings Corner, and open these. They need no account.\n")
    for name in samples.KINDS:
        click.echo(f"    http://localhost:{DEFAULT_PORT}/sample/{name}")
