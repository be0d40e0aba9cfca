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
    _add_seats_on_other_devices()


def _add_seats_on_other_devices() -> None:
    op.add_column("games", sa.Column("news", sa.Integer(), nullable=False, server_default="0"))

    op.add_column(
        "groups",
        sa.Column("allows_seat_links", sa.Boolean(), nullable=False, server_default=sa.true()),
    )
    game = sa.ForeignKey("games.id", name="fk_seat_links_game_id", ondelete="CASCADE")
    device = sa.ForeignKey("devices.id", name="fk_seat_links_device_id", ondelete="CASCADE")
    op.create_table(
        "seat_links",
        sa.Column("game_id", sa.Text(), game, nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("device_id", sa.Integer(), device, nullable=False),
        sa.Column("salt", sa.Text(), nullable=False),
        sa.Column("link_hash", sa.Text()),
        sa.Column("code_hash", sa.Text()),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.Column("visitor_hash", sa.Text()),
        sa.PrimaryKeyConstraint("game_id", "seat", name="pk_seat_links"),
    )
    for name in ("device_id", "link_hash", "code_hash"):
        op.create_index(f"ix_seat_links_{name}", "seat_links", [name])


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
