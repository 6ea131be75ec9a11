"""The table and rules that an address asks about."""

from flask import request

from ..game.rules import CASINO, Rules
from ..store import parts
from ..ui.forms import ValidationError
from ..ui.forms.rules import read_choices, read_table
from .turns import current_session


def rules_in_address(otherwise: Rules | None = None) -> Rules:
    """Fields left out mean the player's own rules at that table, which defaults to the Casino."""
    table = read_table(request.args)
    if table or not otherwise:
        otherwise = parts.table_rules(current_session(), table or CASINO.table)
    return otherwise.choose(read_choices(request.args, otherwise))


def rules_or_error() -> tuple[Rules, ValidationError | None]:
    """For a page with a form, where the player's own rules stand in for any that are refused."""
    try:
        return rules_in_address(), None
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
