"""The database. Nothing outside this package knows SQL."""

__all__ = [
    "backups",
    "claims",
    "database",
    "drafts",
    "erasing",
    "errors",
    "pacing",
    "people",
    "play",
    "settings",
]
