"""Key the totals by named rules, and keep each set's house edge with them."""

import sqlalchemy as sa
from alembic import op

from webapp.store.migrations import from_coach

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("totals", sa.Column("edge", sa.Double, nullable=False, server_default="0"))
    totals = sa.table("totals", sa.column("rules"), sa.column("edge"))
    for old_key in op.get_bind().scalars(sa.select(totals.c.rules).distinct()).all():
        if rules := from_coach.named_rules(old_key):
            edge = from_coach.house_edge(rules) if rules.startswith("casino") else 0.0
            change = sa.update(totals).where(totals.c.rules == old_key)
            op.execute(change.values(rules=rules, edge=edge))
