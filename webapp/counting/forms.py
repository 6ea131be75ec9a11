"""A counter's ramp and a count, as people type them."""

import re

from ..coach.ramp import Ramp
from ..ui.forms import ValidationError, quoted, tidy

MOST_UNITS, MOST_STEPS = 100, 10


def ramp_as_typed(ramp: Ramp) -> str:
    return " ".join(map(str, ramp.steps))


def read_ramp(typed: str) -> Ramp:
    """Steps with spaces, commas, dashes or the like between them."""
    text = tidy(typed)
    if spread := re.fullmatch(r"(\d+) ?(-|to) ?(\d+)", text):
        problem = f"{quoted(text)} could be two steps, or a climb from {spread[1]} to {spread[3]}."
        raise ValidationError("ramp", f"{problem} Write every step, like 1 2 4 6 8.")
    if re.search(r"(^|[ ,;/])-\d", text):
        raise ValidationError(
            "ramp", "A step cannot be negative. Give the units to bet, not counts."
        )
    if (comma := re.search(r"\d+,\d+", text)) and re.search(r"\d( |[;/-]| [;/-])", text):
        problem = f"{quoted(comma[0])} could be two steps or a fraction. Steps are whole numbers."
        raise ValidationError("ramp", f"{problem} Put a space between them.")
    steps = re.findall(r"[^\s,;/-]+", text)
    if not 2 <= len(steps) <= MOST_STEPS:
        raise ValidationError("ramp", f"A ramp is 2 to {MOST_STEPS} numbers, like 1 2 4 6 8.")
    for step in steps:
        if not re.fullmatch("[0-9]{1,3}", step) or not 1 <= int(step) <= MOST_UNITS:
            problem = f"{quoted(step)} is not a whole number of units from 1 to {MOST_UNITS}."
            raise ValidationError("ramp", problem)
    return Ramp(tuple(map(int, steps)))


def read_count(typed: str) -> float:
    """A count, or another small answer: "+3", "−2", "minus 1", "2.5", "2½"."""
    text = tidy(typed).lower()
    if not text:
        raise ValidationError("count", "Enter a number, like +3, 0 or −2.")
    short = re.sub(r" ?(½|\b1/2)$", ".5", text).replace("minus", "-").replace("plus", "+")
    if not re.fullmatch(r"[+-]? ?(\d{1,3}|\d{0,2}[.,]\d\d?)", short):
        raise ValidationError("count", f"{quoted(text)} is not a count. Try +3, 0 or −2.")
    return float(short.replace(" ", "").replace(",", "."))
