"""The database. Nothing outside this package knows SQL."""

__all__ = ["backups", "database", "erasing", "errors", "people", "play"]
