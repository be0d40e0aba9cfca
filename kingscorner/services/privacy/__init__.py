"""Taking data away, and deleting it for good."""

__all__ = ["erasing", "exports", "trusted_time"]
