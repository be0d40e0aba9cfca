"""A demo's address is its whole state."""

from urllib.parse import urlencode

from flask import request, url_for

from kingscorner.game.notation import Fields
from kingscorner.records import CardStyle
from kingscorner.services.demo import Deal, read_cards


def query() -> Fields:
    return request.args.to_dict(flat=False)


def keeping_cards(endpoint: str) -> str:
    """Pairing has no deal of its own, but leads back to the menu with the same faces."""
    cards = read_cards(query())
    return url_for(f"demo.{endpoint}", cards=None if cards is CardStyle.OURS else cards)


def address(
    endpoint: str,
    deal: Deal,
    lesson_id: str | None = None,
    size: str | None = None,
    **fields: object,
) -> str:
    more = urlencode({name: value for name, value in fields.items() if value}, safe=",")
    path = url_for(f"demo.{endpoint}", lesson_id=lesson_id, size=size)
    return f"{path}?{deal}{more and '&'}{more}"
