"""A trip to plan, as people type it."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from ..coach.ramp import Ramp
from ..counting.forms import read_ramp
from ..ui.forms import ValidationError, tidy
from ..ui.forms.numbers import read_amount

DEFAULTS = {"bet": "25", "hours": "4", "pace": "70", "ramp": ""}
LIMITS = {"bet": 100_000, "hours": 1_000, "pace": 1_000}
FEWEST_ROUNDS = 10


class TripPlan(NamedTuple):
    bet: int  # in hundredths
    rounds: int
    ramp: Ramp | None


def typed_fields(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: fields.get(name, "").strip() or default for name, default in DEFAULTS.items()}


def read_trip(typed: Mapping[str, str]) -> TripPlan:
    bet = _positive("bet", typed["bet"], "an amount. Use digits, like 25")
    hours = re.sub(r" ?h(ours?|rs?)?$", "", tidy(typed["hours"]), flags=re.IGNORECASE)
    hours = re.sub(r"(\.\d\d)\d+$", r"\1", re.sub(" ?½", ".5", hours))
    if clock := re.fullmatch(r"(\d{1,4}):([0-5]\d)", hours):
        hours = f"{int(clock[1]) + int(clock[2]) / 60:.2f}"
    length = _positive("hours", hours, "a number of hours, like 4 or 2.5")
    rounds = round(length * _positive("pace", typed["pace"], "a number of rounds, like 70"))
    if rounds < FEWEST_ROUNDS:
        raise ValidationError("hours", f"That is too short to plan: under {FEWEST_ROUNDS} rounds.")
    return TripPlan(int(100 * bet), rounds, read_ramp(typed["ramp"]) if typed["ramp"] else None)


def _positive(field: str, typed: str, expected: str) -> Decimal:
    amount = read_amount(field, typed, LIMITS[field], expected)
    if amount <= 0:
        raise ValidationError(field, "Enter more than 0.")
    if amount > LIMITS[field]:
        raise ValidationError(field, f"That is over the limit of {LIMITS[field]:,}.")
    return amount
