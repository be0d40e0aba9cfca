"""What a child has chosen, and her time as a visitor. Her castle and her home stay as they were."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

# Up to format 0007, each piece came once she had finished so many games and rounds.
_CAME_AFTER = """
    keep 0  red-tower 1  blue-tower 2  flags 3  apple-tree 4  wall 5  sun 6  pond 8  ducks 10
    hall 12  sheep 14  green-tower 17  yellow-tower 20  kite 23  tall-tower 26  pony 30  bunting 34
    fountain 39  rainbow 44  swing 50  pink-tower 56  clock 63  striped-tower 70  dragon 80  boat 90
    windmill 100  balloon 110  roses 120  slide 130  mountains 140  lanterns 150  tent 160
    birds 170  bridges 180  carriage 190  unicorn 200  beehive 210  pumpkins 220  butterflies 230
    hedgehog 240  cloud-tower 250  baby-dragon 260  rocket 270  fireworks 280  snail 290
    golden-roof 300"""
# The rules and the helper for real cards left no record, so whoever has played keeps them all.
_EVERY_TILE = ["games", "kitchen", "lessons", "rules", "together"]
_FINISHED = """
    SELECT player_id, count(CASE WHEN is_finished AND kind != 'try' THEN 1 END)
    FROM games JOIN seats ON seats.game_id = games.id
    WHERE player_id IS NOT NULL GROUP BY player_id"""


def upgrade() -> None:
    her = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "visit_times",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("player_id", sa.Integer(), her, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    op.create_index("ix_visit_times_player_id_at", "visit_times", ["player_id", "at"])
    op.add_column("players", sa.Column("castle", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("players", sa.Column("tiles", sa.JSON(), nullable=False, server_default="[]"))
    players = sa.table(
        "players", sa.column("id"), sa.column("castle", sa.JSON()), sa.column("tiles", sa.JSON())
    )
    for player_id, finished in op.get_bind().execute(sa.text(_FINISHED)).all():
        hers = players.update().where(players.c.id == player_id)
        op.get_bind().execute(hers.values(castle=_castle(finished), tiles=_EVERY_TILE))


def _castle(finished: int) -> dict[str, object]:
    words = _CAME_AFTER.split()
    pieces = [p for p, after in zip(words[::2], words[1::2], strict=True) if int(after) <= finished]
    spare = finished - (len(pieces) - 1)
    return {
        "pieces": pieces,
        "flowers": min(min(spare, 75) + max(spare - 75, 0) // 4, 120),
        "finished_since": min(max(len(pieces) - 2, 0), 2),  # so her next finish earns a pick
        "finished": finished,
    }
