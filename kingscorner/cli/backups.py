"""The commands that take a backup and put one back."""

from contextlib import closing
from pathlib import Path

import click

from kingscorner.services.operations import backups
from kingscorner.services.operations.startup import data_folder, find_database

_PAUSE = (
    "If the server is running, play pauses while the data is swapped. "
    "A tap meanwhile waits, or is asked to try again."
)


@click.command()
@click.argument("target", required=False, type=click.Path(path_type=Path))
def backup(target: Path | None) -> None:
    """Copy all the data into one file, even while children play.

    TARGET is a new file or a folder. Without it, the file goes into the data folder's backups.
    """
    try:
        with closing(find_database(data_folder())) as db:
            written = backups.back_up(db, data_folder(), target)
    except OSError as error:
        place = target or data_folder()
        raise click.ClickException(f"Cannot write to {place}: {error.strerror}.") from error
    click.echo(f"Backed up to {written}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Replace all the data with a backup, and keep a copy of what is replaced.

    Play pauses while the data is swapped.
    """
    click.echo(_PAUSE)
    try:
        with closing(find_database(data_folder())) as db:
            kept = backups.restore(db, data_folder(), file)
    except OSError as error:
        raise click.ClickException(f"Cannot restore: {error}") from error
    click.echo(f"Restored {file}\nWhat it replaced is kept in {kept}")
