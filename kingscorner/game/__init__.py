"""The rules of Kings in the Corner, as pure functions over immutable values."""

__all__ = [
    "cards",
    "deal",
    "moves",
    "notation",
    "numbered",
    "piles",
    "planning",
    "position",
    "rules",
    "scoring",
    "view",
]
