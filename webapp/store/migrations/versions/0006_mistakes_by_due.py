"""Keep when each mistake is due beside it, so that practice need not read them all."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("mistake_due", sa.Double))
    key = "player = :player AND table_name = :table_name AND subject = :subject"
    rows = []
    for row in op.get_bind().execute(sa.text("SELECT * FROM reviews")).mappings():
        with suppress(ValueError, LookupError, TypeError):
            if (review := json.loads(row["data"]))["example"]:
                rows.append({**row, "due": float(review["due"])})
    if rows:
        op.get_bind().execute(sa.text(f"UPDATE reviews SET mistake_due = :due WHERE {key}"), rows)
    op.create_index("reviews_by_due", "reviews", ["player", "mistake_due"])
