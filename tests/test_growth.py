"""A rule and a column can be added as the docs say. Each is tried on a copy of the source."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from .servers import ROOT, Remote, turn_of

NEW_RULE = """
    charlie: bool = rule(
        "Five-card Charlie", "",
        {"no": Choice(False, "No"), "yes": Choice(True, "Yes", "Charlie wins")}, original="no"
    )
    decks: int = rule("""


@pytest.fixture
def source(tmp_path):
    for name in ("webapp", "templates", "static"):
        shutil.copytree(ROOT / name, tmp_path / "source" / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path / "source")
    return tmp_path / "source"


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/blackjack.db"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_a_new_rule_is_one_declaration_and_changes_no_stored_game(
    source, serve, database_url, table, visitor, sql
):
    page = table("casino", "T 6", "T 9", then="T T 9 T", decks="2").press("Stand", "Play Again")
    amounts = visitor.open("/history").values("data-amount")
    edit(source / "webapp/game/rules.py", "\n    decks: int = rule(", NEW_RULE)
    key = visitor.client.get_cookie("blackjack_session").value
    player = Remote(serve(database_url, cwd=source).port, f"blackjack_session={key}")

    assert re.findall('data-card="(.*?)"', player.get("/casino")) == page.values("data-card")
    assert re.findall('data-amount="(.*?)"', player.get("/history")) == amounts
    assert "data-cost" in player.get("/history/1")
    player.request("/casino", player.next_move("/casino") | {"move": "stand"})
    assert sql("SELECT rules, wins + losses + ties FROM totals") == [("casino decks=2", 2)]

    form = player.get("/casino/rules")
    assert "Five-card Charlie" in form
    player.request("/casino/rules", {"turn": turn_of(form), "charlie": "yes"})
    assert "Charlie wins" in player.get("/casino")


def test_alembic_writes_the_script_for_a_new_column(source, serve, database_url, table, sql):
    table("classic", "A K", "9 8")
    column = '    Column("record", Text, nullable=False),\n'
    edit(source / "webapp/store/schema.py", column, f'{column}    Column("note", Text),\n')
    command = ["revision", "--autogenerate", "--rev-id", "0099", "-m", "Add a note"]
    environment = os.environ | {"PYTHONPATH": str(source)}
    for arguments in (["upgrade", "head"], command):
        subprocess.run(
            [sys.executable, "-m", "alembic", *arguments], cwd=source, env=environment, check=True
        )
    serve(database_url, cwd=source)
    assert sql("SELECT note FROM rounds") == [(None,)]
    assert sql("SELECT version FROM schema_version") == [(99,)]
