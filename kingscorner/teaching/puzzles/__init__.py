"""Puzzles on the real table: the lessons, practice rounds and the read-aloud rules."""

__all__ = ["lessons", "pattern", "puzzle", "rounds", "walkthrough"]
