"""The words themselves. After changing any, run `python3 scripts/translate.py`."""

__all__ = [
    "check",
    "children",
    "classroom",
    "counting",
    "demo",
    "endings",
    "friends",
    "hints",
    "home",
    "kitchen",
    "lessons",
    "menus",
    "names",
    "pairs",
    "praise",
    "real_cards",
    "refusals",
    "rules",
    "table",
    "wordings",
]
