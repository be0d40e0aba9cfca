"""Kings Corner teaches young children the card game Kings in the Corner."""

from kingscorner import old_names

__all__ = [
    "bots",
    "cli",
    "game",
    "language",
    "records",
    "services",
    "speech",
    "store",
    "tablet_edition",
    "teaching",
    "web",
]

old_names.install()
