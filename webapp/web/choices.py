"""The table and rules that an address asks about."""

from contextlib import suppress

from flask import request

from ..game.rules import TABLES, Rules
from ..reading import Refused, quoted, tidy
from ..reading.rules import read_rules
from ..store import parts
from ..store.errors import Damaged
from .turns import current_session


def asked_table() -> str | None:
    name = tidy(request.args.get("table", "")).lower()
    if name and name not in TABLES:
        raise Refused("table", f"There is no table {quoted(name)}. Use: {', '.join(TABLES)}.")
    return name or None


def asked_rules() -> tuple[Rules, Refused | None]:
    """Fields left out mean the player's own rules, which also stand in if any is refused."""
    rules = TABLES["casino"]
    try:
        rules = TABLES[asked_table() or rules.table]
        with suppress(Damaged):  # a chart can do without the player's own rules
            rules = parts.load_table(current_session(), rules.table)[0].rules
        return read_rules(request.args, rules), None
    except Refused as refusal:
        return rules, refusal
