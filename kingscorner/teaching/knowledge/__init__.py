"""One picture of what she knows, read by her path, rounds, hints, report and small groups."""

from kingscorner.teaching.knowledge.grasp import Grasp, Knowledge
from kingscorner.teaching.knowledge.table import SMALL_SKILLS, About

__all__ = ["SMALL_SKILLS", "About", "Grasp", "Knowledge"]
