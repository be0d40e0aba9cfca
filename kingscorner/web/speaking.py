"""Turns the tutor's steps into words and clips, as static/js/speech/steps.js describes them."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache

from kingscorner.game.cards import Card, Color, Rank, Suit
from kingscorner.speech.catalog import line_named
from kingscorner.speech.clips import clip_for
from kingscorner.speech.cues import places_by_word
from kingscorner.speech.lines import friends, hints, menus, names, refusals, table
from kingscorner.speech.phrase import ON_A_KING_BY_RULE
from kingscorner.teaching.steps import OWL, Step
from kingscorner.web.assets import clip_url
from kingscorner.web.edition import edition
from kingscorner.web.language import current, or_the_browsers

_SECONDS_A_WORD = 0.4  # for a line with no clip

# The browser says these with no reply to tell it to.
_STANDING_LINES = {
    "offline": menus.OFFLINE,
    "online": menus.BACK_ONLINE,
    "busy": menus.TRY_AGAIN,
    "nowThePile": table.NOW_THE_PILE,
    "pickFirst": table.PICK_A_CARD_FIRST,
    "whatComesNext": hints.WHAT_COMES_NEXT,
}


def script(steps: Iterable[Step]) -> str:
    page, root = current(), edition().root
    return _json([_step(step, _language_of(step, page), page, root) for step in steps])


def caption(steps: Iterable[Step], part: str) -> str:
    """Every `line` or every `note`, as one text."""
    page = current()
    return " ".join(
        _written(line, _language_of(step, page)) for step in steps if (line := getattr(step, part))
    )


def in_words(line: str) -> str:
    return _written(line, current())


def clips(lines: Iterable[str]) -> str:
    page, root = current(), edition().root
    return " ".join(clip_url(clip.file, root) for line in lines if (clip := clip_for(line, page)))


def standing_lines() -> str:
    return _standing_lines(current(), edition().root)


def names_aloud() -> str:
    """What a rung, a card or a friend answers to a tap, which the server never hears of."""
    return _names_aloud(current(), edition().root)


def _language_of(step: Step, page: str) -> str:
    return page if step.language is None else or_the_browsers(step.language)


@cache
def _standing_lines(language: str, root: str) -> str:
    return _json(
        {name: {"line": _said(line, language, root)} for name, line in _STANDING_LINES.items()}
    )


@cache
def _names_aloud(language: str, root: str) -> str:
    colors = [[suit for suit in Suit if suit.color is color] for color in Color]
    ranks = [
        {
            "label": rank.label,
            "rung": _said(names.number(rank), language, root),
            "cards": {
                "".join(suits): _said(names.CARD(card=Card(rank, suits[0])), language, root)
                for suits in colors
            },
        }
        | (
            {"onAKing": _said(refusals.ON_A_KING(rank=rank), language, root)}
            if rank in ON_A_KING_BY_RULE
            else {}
        )
        for rank in Rank
    ]
    answers = {
        who: [_said(line, language, root) for line in lines]
        for who, lines in [(OWL, friends.OWL_ANSWERS), *friends.BOT_ANSWERS.items()]
    }
    return _json({"ranks": ranks, "friends": answers})


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _step(step: Step, language: str, page: str, root: str) -> dict[str, object]:
    parts: dict[str, object] = {
        "line": _said(step.line, language, root) if step.line else None,
        "flights": [
            {"from": flight.source, "to": flight.target, "cards": list(map(str, flight.cards))}
            for flight in step.flights
        ],
        "spots": step.spots,
        "cues": step.cues,
        "lights": step.cues and _lights(step.line or step.note, tuple(step.cues.items()), language),
        "ask": step.ask,
        "gesture": step.gesture,
        "picture": step.picture,
        "closeUp": step.close_up and step.close_up.beat,
        "isAwaited": step.is_awaited or bool(step.flights),
        "note": _written(step.note, language) if step.note else None,
        "aloud": _said(step.note, language, root) if step.note else None,
        "sound": step.sound,
        "cheers": step.cheers,
        "language": language != page and language,
    }
    return {name: part for name, part in parts.items() if part}


@lru_cache(maxsize=4096)
def _lights(line: str, cues: tuple[tuple[str, str], ...], language: str) -> dict[int, str]:
    return places_by_word(line_named(line), dict(cues), language)


@lru_cache(maxsize=8192)
def _written(line: str, language: str) -> str:
    return line_named(line).into(language)


@lru_cache(maxsize=8192)
def _said(english: str, language: str, root: str) -> dict[str, object]:
    line = line_named(english)
    text = line.aloud(language)
    said: dict[str, object] = {"text": text}
    if line.speaker != OWL:
        said |= {"speaker": line.speaker, "told": line.into(language)}
    if clip := clip_for(line, language):
        address = clip_url(clip.file, root)
        return said | {"clip": address, "seconds": clip.seconds, "starts": clip.starts}
    starts = [round(number * _SECONDS_A_WORD, 1) for number in range(len(text.split()))]
    return said | {"seconds": starts[-1] + _SECONDS_A_WORD, "starts": starts}
