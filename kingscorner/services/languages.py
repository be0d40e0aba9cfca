"""Choosing the language of a player or a grown-up."""

from kingscorner.language.catalogs import languages
from kingscorner.language.text import _
from kingscorner.records import Grownup
from kingscorner.services import tablets
from kingscorner.services.errors import Refused
from kingscorner.store.database import Database
from kingscorner.store.people import grownups, players


def choose_at_the_tablet(db: Database, token: str, language: str) -> None:
    """For whoever is playing on it."""
    with db.writing() as tx:
        players.save_language(tx, tablets.find_or_add(tx, token).player.id, checked(language))


def choose_for_herself(db: Database, grownup: Grownup, language: str) -> None:
    with db.writing() as tx:
        grownups.save_language(tx, grownup.id, checked(language))


def checked(language: str) -> str:
    if language not in languages():
        raise Refused(_("Please choose the language from the list."))
    return language
