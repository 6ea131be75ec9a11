"""Rule fields, from a form or an address."""

from collections.abc import Mapping

from ..game.rules import CHOICES, Rules
from . import Refused, quoted, tidy


def read_rules(fields: Mapping[str, str], current: Rules) -> Rules:
    """A field left out keeps its current value, and one that this table lacks is ignored."""
    choices = {}
    for name in current.adjustable:
        if text := tidy(fields.get(name, "")):
            choices[name] = text.lower().replace(" ", "")
            if choices[name] not in CHOICES[name]:
                offered = ", ".join(sorted(CHOICES[name]))
                label = name.replace("_", " ")
                raise Refused(name, f"{quoted(text)} is no choice for {label}. Use: {offered}.")
    return current.choose(choices)
