"""For a child who has learned the ace's name. Any other line calls it "one", as all counts do."""

from kingscorner.game.cards import CARDS
from kingscorner.records import BOT_FACES
from kingscorner.speech.lines import hints, table

IS_ONE = "The ace is one."

BY_NAME: dict[str, str] = {
    phrase(card=ace, **who): phrase.by_name(card=ace, **who)
    for ace in (CARDS["AH"], CARDS["AS"])
    for phrase, who in (
        (hints.NAME, {}),
        (hints.SHOW, {}),
        *((table.BOT_PLAYS, {"bot": bot}) for bot in BOT_FACES),
    )
}
