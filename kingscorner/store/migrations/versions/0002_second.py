"""Sent forms, recovery codes, deletions under way, and tablets' numbers and places in a room."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# As the page of tablets numbered them: in the order that they joined.
NUMBER_THE_TABLETS = """
UPDATE devices SET number = (
    SELECT count(*) FROM devices AS earlier
    WHERE earlier.group_id = devices.group_id
    AND (earlier.joined_at, earlier.id) <= (devices.joined_at, devices.id)
) WHERE group_id IS NOT NULL
"""


def upgrade() -> None:
    op.create_table(
        "sent_forms",
        sa.Column("ticket_hash", sa.Text(), nullable=False),
        sa.Column("contents_hash", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("ticket_hash", name=op.f("pk_sent_forms")),
    )
    op.create_table(
        "deleted_players",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
            name=op.f("fk_deleted_players_player_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_deleted_players")),
    )
    op.add_column("grownups", sa.Column("recovery_hash", sa.Text(), nullable=True))
    op.add_column("devices", sa.Column("number", sa.Integer(), nullable=True))
    op.add_column("devices", sa.Column("place", sa.Text(), nullable=True))
    op.add_column("devices", sa.Column("arrived_at", sa.BigInteger(), nullable=True))
    op.add_column(
        "rooms", sa.Column("is_seeking", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.execute(NUMBER_THE_TABLETS)
