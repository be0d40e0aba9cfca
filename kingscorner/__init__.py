"""Kings Corner teaches young children the card game Kings in the Corner."""

__all__ = ["bots", "cli", "game", "records", "services", "speech", "store", "teaching", "web"]
