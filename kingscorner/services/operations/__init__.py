"""For whoever runs the server: the data folder, backups, addresses and sample children."""

__all__ = ["backups", "network", "sample", "startup"]
