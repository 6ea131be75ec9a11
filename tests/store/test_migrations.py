"""What the scripts make of schema 1's rows. No later change to the app may alter it."""

import ast
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from webapp.store.upgrade import SCRIPTS
from webapp.store.urls import open_database

from ..servers import ROOT


@pytest.fixture
def upgraded(tmp_path):
    def select(query, before=""):
        path = shutil.copy(ROOT / "tests/fixtures/format-1.db", tmp_path)
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(before)
            open_database(path).close()
            return connection.execute(query).fetchall()

    return select


def test_totals_get_named_rules_and_their_edge(upgraded):
    assert dict(upgraded("SELECT rules, 100 * edge FROM totals")) == pytest.approx(
        {
            "classic soft_17=stand": 0,
            "showdown": 0,
            "casino": 0.5272,
            "casino decks=2 surrender=no": 0.3804,
            "casino double_on=9-11 hole_card=no soft_17=stand surrender=no": 0.6101,
        },
        abs=0.0001,
    )


def test_each_cell_and_each_mistake_keeps_its_schedule(upgraded):
    rows = upgraded("SELECT subject, data FROM reviews")
    reviews = {subject: json.loads(data) for subject, data in rows}
    assert {subject: (found["step"], found["rules"]) for subject, found in reviews.items()} == {
        "H18:6 stand": (1, ""),
        "9T/6 hit,stand stand": (1, "classic soft_17=stand"),
        "H17:11 stand": (0, ""),
        "34T/AT hit,stand stand": (0, "showdown"),
        "H11:T double": (0, ""),
        "56/T hit,stand,double double": (0, "casino decks=2 surrender=no"),
        "88/A insure,decline decline": (0, "casino decks=2 surrender=no"),
        "H16:9 hit": (0, ""),
        "6T/9 hit,stand,double hit": (0, "casino decks=2 surrender=no"),
    }
    cell, mistake = reviews["H18:6 stand"], reviews["9T/6 hit,stand stand"]
    assert (cell["due"], cell["example"], cell["format"]) == (1798195615.097786, None, 2)
    assert (mistake["due"], mistake["example"]["player"]) == (cell["due"], "TS 9S")


def test_a_mistake_from_more_decks_than_are_in_use_gets_the_tables_own_rules(upgraded):
    nine_twos = "2S " * 8 + "2H"
    change = f"UPDATE spots SET study = replace(study, 'TD 6C', '{nine_twos}')"
    [(data,)] = upgraded("SELECT data FROM reviews WHERE subject LIKE '222222222/9 %'", change)
    assert json.loads(data)["rules"] == "casino"


@pytest.mark.parametrize("study", ["{broken", "[]", '{"example": {"player": 5}}'])
def test_a_damaged_review_costs_only_itself(upgraded, study):
    change = f"UPDATE spots SET study = '{study}' WHERE cell = 'insurance'"
    assert upgraded("SELECT count(*) FROM reviews", change) == [(8,)]


def test_no_script_imports_the_app():
    for script in SCRIPTS.glob("versions/*.py"):
        nodes = ast.walk(ast.parse(script.read_text()))
        imports = (ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom))
        ours = {line for line in imports if "webapp" in line}
        assert ours <= {"from webapp.store.migrations import from_coach"}, script.name


def test_a_mistake_is_due_when_its_review_is(upgraded):
    rows = upgraded("SELECT subject, mistake_due, data FROM reviews")
    for subject, due, data in rows:
        assert due == (json.loads(data)["due"] if "/" in subject else None)
    assert len(rows) == 9


@pytest.mark.parametrize(("left_out", "passed"), [(None, ["doubling"]), ("H10:A hit", [])])
def test_a_lesson_that_was_passed_is_written_down(tmp_path, left_out, passed):
    """Three cells for each move of each rule, under the default rules."""
    keys = [f"H{total}:{up} double" for total in (9, 10, 11) for up in "345"]
    keys += ["H9:2 hit", "H9:7 hit", "H9:8 hit", "H10:T hit", "H10:A hit"]
    known = '{"state":1,"step":1,"stability":1,"difficulty":5,"due":1,"reviewed":1,"format":2}'
    path = shutil.copy(ROOT / "tests/fixtures/format-2.db", tmp_path)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("DELETE FROM reviews")
        insert = "INSERT INTO reviews SELECT DISTINCT player, 'casino', ?, ? FROM sessions"
        connection.executemany(insert, [(key, known) for key in keys if key != left_out])
        open_database(path).close()
        rows = connection.execute("SELECT data FROM sessions WHERE part = 'course'")
        assert [name for (data,) in rows for name in json.loads(data)["passed"]] == passed
