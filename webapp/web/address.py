"""The table and rules that an address asks about."""

from contextlib import suppress
from typing import Any, TypeVar

from flask import request

from ..coach.queue import OTHER_RULES, OWN_RULES, Remembered
from ..game.rules import CASINO, Rules
from ..learn.state import chosen_rules
from ..store import parts
from ..store.errors import DamagedError
from ..ui.forms import ValidationError
from ..ui.forms.rules import read_choices, read_table
from .turns import current_session

Answer = TypeVar("Answer")


def asked_rules(otherwise: Rules | None = None) -> Rules:
    """Fields left out mean the player's own rules at that table, which defaults to the Casino."""
    table = read_table(request.args)
    if table or not otherwise:
        otherwise = parts.table_rules(current_session(), table or CASINO.table)
    return otherwise.choose(read_choices(request.args, otherwise))


def rules_or_error() -> tuple[Rules, ValidationError | None]:
    """For a page with a form, where the player's own rules stand in for any that are refused."""
    try:
        return asked_rules(), None
    except ValidationError as error:
        table = None if error.field == "table" else read_table(request.args)
        return parts.table_rules(current_session(), table or CASINO.table), error


def casino_rules_or_error() -> tuple[Rules, ValidationError | None]:
    """For a page that is only about the Casino, whichever table led to it."""
    own = parts.table_rules(current_session(), CASINO.table)
    try:
        return own.choose(read_choices(request.args, own)), None
    except ValidationError as error:
        return own, error


def in_address(rules: Rules) -> dict[str, Any]:
    """The fields that make a link mean these rules, whoever follows it."""
    return {"table": rules.table, **rules.choices}


def wait_for(work: Remembered[Answer], rules: Rules) -> Answer:
    """Raises BusyError if the queue is full, but never for the rules that this player uses."""
    if (known := work.known(rules)) is not None:
        return known  # without replaying the player's table to learn whose rules these are
    session = current_session()
    own = [parts.table_rules(session, rules.table)]
    with suppress(DamagedError):
        own.append(chosen_rules(session))
    return work(rules, OWN_RULES if rules in own else OTHER_RULES)
