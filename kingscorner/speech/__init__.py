"""Everything that a child can hear, and the recorded clips that say it."""

__all__ = ["catalog", "clips", "lines", "phrase"]
