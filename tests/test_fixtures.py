"""A database from each release, which every later one must open whole. Never make one anew."""

import csv
import io
import shutil
from decimal import Decimal
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def database_url(tmp_path):
    return str(shutil.copy(FIXTURES / "format-1.db", tmp_path))


@pytest.fixture
def visitor(visitor):
    visitor.client.set_cookie("blackjack_session", "format-1".ljust(43, "-"))
    return visitor


def test_the_casino_round_goes_on_with_its_shoe_rules_and_coach(visitor):
    page = visitor.open("/")
    assert (page.player, page.dealer, page.chips) == ("9 2 / 9", "? 6", Decimal("1002.50"))
    assert (page.text(".shoe"), page.texts("button.best")) == (
        "Shoe 87 of 104 cards left",
        ["Double"],
    )
    page = page.press("Double", "Stand")
    assert (page.player, page.dealer, page.outcomes) == ("9 2 7 / 9 8", "T 6 5", ["loss", "loss"])
    assert page.texts(".tally dd") == ["2", "3", "0"]
    assert visitor.open("/history").text("#rounds td a") == "Casino 5"


def test_the_other_tables(visitor):
    classic, showdown = visitor.open("/classic"), visitor.open("/showdown")
    assert (classic.player, classic.texts(".recent li")) == ("A K", ["win", "bust"])
    assert "stands on all 17s" in classic.text(".print")
    assert (showdown.player, showdown.dealer, showdown.moves) == ("4 T", "7 8", ["Hit", "Stay"])


def test_every_round_and_total(visitor):
    expected = list(csv.DictReader(io.StringIO((FIXTURES / "format-1.csv").read_text())))
    rows = csv.DictReader(io.StringIO(visitor.download()))
    assert [{name: row[name] for name in expected[0]} for row in rows] == expected
    for row in expected:
        assert len(visitor.open(f"/history/{row['id']}").values("data-cost")) == int(
            row["mistakes"]
        )
    page = visitor.open("/history")
    assert page.values("data-amount") == ["-5.49", "-2.05", "-939.96"]
    assert "Hard 16 against 9: 1 mistake, costing 1.31 chips." in page.texts(".prose li")


def test_practice_and_what_was_kept_aside(visitor, sql):
    page = visitor.open("/practice")
    assert (page.player, page.dealer, page.text(".verdict")) == ("3 4 T", "A T", "Stand was right.")
    assert ("Due now: 5 mistakes" in page.text(), "1 in a row" in page.text()) == (True, True)
    assert visitor.open("/practice/counting").text(".verdict") == "The count was +1, not 0."
    assert sql("SELECT part, data FROM damaged") == [("showdown", "{broken")]
