"""What a child has chosen."""

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    pass
