"""Keep what a counter's bets gained on the house edge."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("totals", sa.Column("count_gain", sa.Double, nullable=False, server_default="0"))
