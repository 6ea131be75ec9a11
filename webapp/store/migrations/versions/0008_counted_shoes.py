"""Keep a counter's marks for each shoe."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

WHOLE_NUMBERS = ["counts", "counts_right", "bets", "bets_right", "plays", "plays_right", "staked"]


def upgrade() -> None:
    op.create_table(
        "shoes",
        sa.Column("player", sa.LargeBinary, primary_key=True),
        sa.Column("system", sa.Text, primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in WHOLE_NUMBERS),
        sa.Column("cost", sa.Double, nullable=False),
    )
