"""The small skills that a child has gained or is taken to know, and more about an attempt."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

# Up to format 0006, two stars said that a lesson was learned, and several left no attempts.
_LEARNED_IN = {
    "numbers": ["numbers_to_5", "numbers_to_10"],
    "red-and-black": ["color"],
    "rocket": ["down_from_10"],
    "fill-the-gap": ["down_from_10"],
    "count-down": ["next_number", "down_from_10"],
    "one-lower": ["next_number"],
    "other-color": ["both_at_once"],
    "picture-cards": ["picture_cards"],
    "kings": ["kings"],
    "take-a-card": ["looking"],
    # Each of these two readied her for a bigger game.
    "several-cards": ["several_cards", "both_at_once", "down_from_10", "picture_cards"],
    "go-out": ["several_cards", "piles"],
    "move-a-pile": ["piles"],
}
_LEARNED = """
    SELECT DISTINCT player_id, topic FROM games JOIN seats ON seats.game_id = games.id
    WHERE kind = 'lesson' AND score >= 2 AND player_id IS NOT NULL"""


def upgrade() -> None:
    for column in (
        _flag("plays_cards"),
        sa.Column("gained", sa.JSON(), nullable=False, server_default="{}"),
        sa.Column("taken_as_known", sa.JSON(), nullable=False, server_default="[]"),
    ):
        op.add_column("players", column)
    for column in (sa.Column("feat", sa.Text()), _flag("has_waited")):
        op.add_column("attempts", column)
    op.add_column("games", _flag("earned_certificate"))
    op.execute("UPDATE games SET earned_certificate = is_finished WHERE is_last_game")
    _send_no_child_back()


def _flag(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _send_no_child_back() -> None:
    known: dict[int, set[str]] = {}
    for player_id, topic in op.get_bind().execute(sa.text(_LEARNED)).all():
        known.setdefault(player_id, set()).update(_LEARNED_IN.get(topic, ()))
    players = sa.table("players", sa.column("id"), sa.column("taken_as_known", sa.JSON()))
    for player_id, skills in known.items():
        hers = players.update().where(players.c.id == player_id)
        op.get_bind().execute(hers.values(taken_as_known=sorted(skills)))
