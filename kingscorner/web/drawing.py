"""What templates need to draw cards and the table."""

from collections.abc import Callable, Hashable, MutableMapping
from functools import cache, lru_cache
from math import ceil
from typing import Any
from unicodedata import east_asian_width

from flask import Flask
from flask.templating import Environment as FlaskEnvironment
from jinja2 import Environment, StrictUndefined, pass_context
from markupsafe import Markup

from kingscorner.game.cards import CARDS, Card, Cards, Rank
from kingscorner.game.piles import Pile
from kingscorner.language.text import _, capitalized
from kingscorner.records import CardStyle
from kingscorner.speech import labels
from kingscorner.speech.labels import card_name
from kingscorner.web import language
from kingscorner.web.context import is_htmx
from kingscorner.web.speaking import caption, clips, in_words, names_aloud, script, standing_lines

_FEWEST_EMS, _MOST_EMS = 4, 12
_FACES = {CardStyle.OURS: "table/card.html", CardStyle.STANDARD: "table/standard_card.html"}

_PILE_NAMES = {
    Pile.N: _("North pile"),
    Pile.E: _("East pile"),
    Pile.S: _("South pile"),
    Pile.W: _("West pile"),
    Pile.NE: _("Northeast corner"),
    Pile.SE: _("Southeast corner"),
    Pile.SW: _("Southwest corner"),
    Pile.NW: _("Northwest corner"),
}

_WORDS: dict[str, Callable[[Any], str]] = {
    "capitalized": capitalized,
    "card_name": card_name,
    "in_words": in_words,
    "the": labels.the,
    "word": labels.word,
}


class Templates(FlaskEnvironment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a chain of two, which each `import` then searches name by name."""
        return {**self.globals, **d} if d else self.globals


def install(app: Flask) -> None:
    # What is remembered is shown to other children, so it is drawn where there is no request.
    compiled = app.jinja_env.bytecode_cache
    sealed = Environment(loader=app.jinja_loader, autoescape=True, bytecode_cache=compiled)
    sealed.add_extension("jinja2.ext.i18n")
    sealed.policies.update(app.jinja_env.policies)
    sealed.newstyle_gettext = True  # type: ignore[attr-defined]
    for name in ("art", "root", "gettext", "ngettext", "pgettext"):
        sealed.globals[name] = app.jinja_env.globals[name]

    @cache
    def macro(template: str, name: str) -> Callable[..., Markup]:
        found: Callable[..., Markup] = getattr(sealed.get_template(template).module, name)
        return found

    @pass_context  # see `_when_drawn`
    def piece(_context: object, name: str, *arguments: Hashable) -> Markup:
        return remembered(macro("table/pieces.html", name), *arguments, language=language.current())

    @cache
    def face(card: Card, style: CardStyle = CardStyle.OURS) -> Markup:
        pips = card.rank if card.rank <= Rank.TEN else 0
        return macro(_FACES[style], "face")(str(card), card.rank.label, card.suit, int(pips))

    for environment in (app.jinja_env, sealed):
        environment.undefined = StrictUndefined
        environment.trim_blocks = environment.lstrip_blocks = True
        environment.filters.update(face=face, script=script, clips=clips, caption=caption)
        environment.filters.update({name: _when_drawn(words) for name, words in _WORDS.items()})
        environment.globals.update(
            CARDS=CARDS,
            Pile=Pile,
            pile_name=pile_name,
            badge_name=labels.badge,
            the_badge=labels.the_badge,
        )
    app.jinja_env.globals.update(
        is_htmx=is_htmx, standing_lines=standing_lines, names_aloud=names_aloud
    )
    # A filter costs less to call than a function.
    app.jinja_env.filters.update(piece=piece, ems=ems)


def _when_drawn(filter_: Callable[..., str]) -> Callable[..., str]:
    """Or Jinja would apply it to a constant as it compiles, in its first reader's language."""
    return pass_context(lambda _context, *arguments: filter_(*arguments))


@lru_cache(maxsize=12_000)  # a table is some twenty pieces, and a school has hundreds of tables
def remembered(macro: Callable[..., Markup], *arguments: Hashable, language: str = "") -> Markup:
    """Call a macro that depends on these alone. A tap changes little of the table."""
    return macro(*arguments)


def ems(name: str, most: int = _MOST_EMS) -> int:
    """About how wide a name is, for static/css/badges.css to fit it in its place."""
    wide = sum(letter in "mwMW" or east_asian_width(letter) == "W" for letter in name)
    narrow = sum(letter in "fijlrtI'-. " for letter in name)
    width = wide + 0.42 * narrow + 0.62 * (len(name) - wide - narrow)
    return min(max(ceil(width), _FEWEST_EMS), most)


def pile_name(pile: Pile, cards: Cards) -> str:
    name = _PILE_NAMES[pile]
    if not cards:
        return _("%(pile)s, empty", pile=name)
    first, last = card_name(cards[0]), card_name(cards[-1])
    if len(cards) == 1:
        return _("%(pile)s, %(card)s", pile=name, card=last)
    if len(cards) == 2:
        return _(
            "%(pile)s, first card %(first)s, last card %(last)s", pile=name, first=first, last=last
        )
    return _(
        "%(pile)s, first card %(first)s, %(count)s between, last card %(last)s",
        pile=name,
        first=first,
        count=len(cards) - 2,
        last=last,
    )
