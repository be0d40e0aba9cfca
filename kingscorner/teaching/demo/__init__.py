"""The projector: rules, lessons and games as slides that a clicker steps through."""

__all__ = ["narrated", "questions", "slides", "together", "worked"]
