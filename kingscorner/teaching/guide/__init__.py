"""What goes on paper: the diagrams of the rules page, and the worksheet."""

__all__ = ["diagrams", "worksheet"]
