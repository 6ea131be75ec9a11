"""Keep each date's game."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "days",
        sa.Column("player", sa.LargeBinary, primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("score", sa.Integer),
        sa.Column("in_time", sa.Integer, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
