"""The sample family and class as real data, for what needs to change them or sign in."""

from contextlib import closing
from pathlib import Path
from random import Random

from kingscorner.records import GroupKind
from kingscorner.services.grownups import accounts
from kingscorner.services.operations.startup import open_database
from scripts.samples import stories

NAME, PASSWORD = "Robin", "seven of hearts"


def fill(folder: Path) -> None:
    """The family is group 1, and the class group 2."""
    with closing(open_database(folder)) as database:
        grownup = accounts.add_grownup(database, NAME, PASSWORD)
        for kind in (GroupKind.FAMILY, GroupKind.CLASS):
            stories.add_group(database, grownup, kind, Random(1))
