"""The command that adds simulated children, so that a newcomer sees full reports."""

from random import Random

import click

from kingscorner.cli.database import opened_database
from kingscorner.services.operations.sample import add_sample
from kingscorner.store.database import StoreUnavailable

SEED = 1  # the same games every time, so that everyone sees the same reports


@click.command()
def sample() -> None:
    """Add a family and a class of simulated children, and say how to sign in."""
    database = opened_database()
    click.echo("Getting the simulated children ready. This takes about ten seconds.")
    try:
        sign_in = add_sample(database, Random(SEED))
    except StoreUnavailable as error:
        raise click.ClickException(f"Cannot save the sample: {error}") from error
    finally:
        database.close()
    if sign_in.children_added:
        click.echo("The sample family and class are ready, with some weeks of simulated play.")
    else:
        click.echo("The sample family and class were here already. The password is new.")
    click.echo("\nStart Kings Corner, open /grownups at the address that it prints, and sign in:\n")
    click.echo(f"    Name:     {sign_in.name}\n    Password: {sign_in.password}\n")
    click.echo("This account sees only the samples. Make your own with the link printed at start.")
