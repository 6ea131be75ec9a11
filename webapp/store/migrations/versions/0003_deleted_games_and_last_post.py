"""Remember which keys were deleted, and which post last changed each part of a session."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("sessions", sa.Column("last_post", sa.Text))
    op.create_table(
        "deleted_games",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        sa.Column("deleted_at", sa.Double, nullable=False),
    )
