"""The command that says where the samples are."""

import click

from kingscorner.cli.accounts import DEFAULT_PORT
from kingscorner.services.operations import sample_files


@click.command()
def sample() -> None:
    """Get the sample report and the sample class ready, and print their addresses."""
    click.echo("Start Kings Corner, and open these. They need no account.\n")
    for name in sample_files.KINDS:
        try:
            sample_files.ready(name)
        except sample_files.NotMade as error:
            raise click.ClickException(f"Cannot make the sample: {error}") from error
        click.echo(f"    http://localhost:{DEFAULT_PORT}/sample/{name}")
