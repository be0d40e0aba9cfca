"""Everything that a child can hear, and the recorded clips that say it."""

__all__ = ["catalog", "clips", "cues", "labels", "lines", "phrase", "words"]
