"""Move reviews out of the chart's cells, so that a cell can have several mistakes to learn."""

from collections.abc import Iterator
from contextlib import suppress

import sqlalchemy as sa
from alembic import op
from msgspec.structs import replace

from webapp.coach.cells import cell_openings
from webapp.coach.chart import cell_values
from webapp.coach.odds import best_move
from webapp.coach.subjects import cell_subject, hand_subject
from webapp.game.rules import TABLES, Rules
from webapp.store.errors import DamagedError
from webapp.store.formats.base import decode, encode
from webapp.store.formats.games import decode_table
from webapp.store.formats.practice import Review
from webapp.store.rule_keys import key_of

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    reviews = op.create_table(
        "reviews",
        sa.Column("player", sa.LargeBinary, primary_key=True),
        sa.Column("table_name", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    studied = sa.text("""
        SELECT spots.player, table_name, cell, study, sessions.data AS game FROM spots
        LEFT JOIN sessions ON sessions.player = spots.player AND sessions.part = table_name
        WHERE study IS NOT NULL""")
    rows = {}
    for player, table, cell, study, game in op.get_bind().execute(studied).all():
        with suppress(DamagedError):
            review = decode(study, Review, "review")
            for subject, found in _split(review, cell, _rules_in_force(table, game)):
                key = {"player": player, "table_name": table, "subject": subject}
                rows[player, table, subject] = key | {"data": encode(found)}
    op.bulk_insert(reviews, list(rows.values()))
    op.execute("DELETE FROM spots WHERE mistakes = 0")
    with op.batch_alter_table("spots") as spots:
        spots.drop_column("study")
    op.rename_table("spots", "cells")


def _rules_in_force(table: str, game: str | None) -> Rules:
    try:
        return decode_table(game or "", table)[0].rules
    except DamagedError:
        return TABLES[table]


def _split(review: Review, cell: str, rules: Rules) -> Iterator[tuple[str, Review]]:
    """One schedule served both the cell and its latest mistake. Each gets a copy."""
    if cell in cell_openings(rules):
        right = best_move(cell_values(rules, cell))
        yield cell_subject(cell, right), replace(review, example=None)
    if review.example:
        if min(review.example.view(rules).unseen) < 0:
            rules = TABLES[rules.table]  # it was dealt from more decks than are in use now
        decision = review.example.view(rules).decision
        yield hand_subject(decision), replace(review, rules=key_of(rules))
