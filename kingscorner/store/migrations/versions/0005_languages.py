"""The language of each player and each grown-up. Those who are here already stay in English."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for name in ("players", "grownups"):
        op.add_column(name, sa.Column("language", sa.Text(), nullable=True))
        op.execute(sa.table(name, sa.column("language")).update().values(language="en"))
