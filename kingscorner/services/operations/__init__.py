"""For whoever runs the server: the data folder, backups, addresses and sample children."""

__all__ = ["backups", "daily_backups", "network", "own_tablet", "sample", "startup", "upkeep"]
