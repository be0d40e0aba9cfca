"""Puzzles that she solves by counting, and answers with big numbers. No card is played."""

from kingscorner.teaching.puzzles.counts.count import TABLE, Count, Counting, CountPattern
from kingscorner.teaching.puzzles.counts.ruling import rule_on
from kingscorner.teaching.puzzles.counts.scene import CountScene, scene

__all__ = ["TABLE", "Count", "CountPattern", "CountScene", "Counting", "rule_on", "scene", "words"]
