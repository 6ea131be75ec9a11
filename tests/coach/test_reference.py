"""The coach against outside figures: see tests/reference."""

import csv
from pathlib import Path

import pytest

from webapp.coach.chart import chart, house_edge
from webapp.coach.odds import odds
from webapp.game.cards import CARDS, without
from webapp.game.moves import Move
from webapp.game.rules import CASINO, CLASSIC, SHOWDOWN
from webapp.game.view import example_hand
from webapp.web.grids import code


def rows(name):
    with (Path(__file__).parent.parent / "reference" / f"{name}.csv").open() as file:
        return list(csv.DictReader(file))


def rules_of(row):
    return CASINO.choose({name: row[name] for name in CASINO.adjustable if name in row})


def decision_of(row, rules):
    cards = ([CARDS[rank + "S"] for rank in row[who].split()] for who in ("player", "dealer"))
    return example_hand(rules, *cards).decision


def check(row, decision):
    expected = {move: float(row[move]) for move in Move if row.get(move)}
    values = {m: v for m, v in odds(decision).values.items() if m is not Move.SURRENDER}
    assert values == pytest.approx(expected, abs=1e-9), row


def test_every_opening_hand():
    for row in rows("hands"):
        check(row, decision_of(row, rules_of(row)))


def test_hands_from_dealt_shoes():
    for row in rows("dealt_shoes"):
        decision, shoe = decision_of(row, rules_of(row)), tuple(map(int, row["shoe"].split()))
        check(row, decision._replace(unseen=without(shoe, decision.hand + decision.dealer)))


def test_showdown_before_and_after_the_reveal():
    for row in rows("showdown"):
        check(row, decision_of(row, SHOWDOWN))


def test_every_chart_cell():
    expected = {}
    for row in rows("charts"):
        expected.setdefault(rules_of(row), {})[row["cell"]] = row["move"]
    assert len(expected) == 3
    for rules, moves in expected.items():
        assert {name: code(cell) for name, cell in chart(rules).cells.items()} == moves


@pytest.mark.parametrize(
    ("rules", "edge"),
    [
        *((rules_of(row), float(row["edge"])) for row in rows("house_edges")),
        (CLASSIC, 4.4560),
        (CLASSIC.choose({"soft_17": "stand"}), 4.2530),
        (SHOWDOWN, 4.7335),
    ],
)
def test_house_edge(rules, edge):
    assert 100 * house_edge(rules) == pytest.approx(edge, abs=0.002)
