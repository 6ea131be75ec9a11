"""Bets and counts."""

import re

from ..game.rules import CHIP, MAX_BET
from . import Refused, quoted, tidy

LONGEST = 20
AMOUNT = re.compile(
    r"""\+?\ ?[$€£]?\ ?(?P<minus>-?)\ ?[$€£]?
    (?P<whole> [1-9]\d{0,2} (?P<group>[,.\ ']) \d{3} (?:(?P=group)\d{3})* | \d* )
    (?: [.,] (?P<fraction>\d{0,2}) )? \ ?[$€£]?""",
    re.VERBOSE,
)


def read_bet(typed: str, chips: int) -> int:
    """In hundredths. `chips` is what the player has."""
    text = tidy(typed)
    if not text:
        raise Refused("bet", "Enter a bet.")
    if len(text) > LONGEST:
        raise Refused("bet", f"That is too long for a bet. The limit is {MAX_BET // CHIP:,}.")
    amount = AMOUNT.fullmatch(text)
    if not amount or not (amount["whole"] or amount["fraction"]):
        raise Refused("bet", f"{quoted(text)} is not a whole number. Use digits, like 25.")
    digits = re.sub(r"\D", "", amount["whole"])
    if amount["group"] == "." and amount["fraction"] is None:
        raise Refused("bet", f"{quoted(text)} could mean two amounts. Leave out the point.")
    bet = int(digits or 0) * CHIP
    if int(amount["fraction"] or 0) and not amount["minus"]:
        raise Refused("bet", "A bet must be a whole number of chips.")
    if amount["minus"] or not bet:
        raise Refused("bet", "A bet must be at least 1 chip.")
    if bet > MAX_BET:
        raise Refused("bet", f"That is over the table limit of {MAX_BET // CHIP:,}.")
    if bet > chips:
        raise Refused("bet", f"Not enough chips. You can bet up to {chips // CHIP:,}.")
    return bet


def read_count(typed: str) -> int:
    text = tidy(typed)
    if not text:
        raise Refused("count", "Enter the count, like +3, 0 or −2.")
    if not re.fullmatch(r"[+-]? ?\d{1,3}", text):
        raise Refused("count", f"{quoted(text)} is not a count. Try +3, 0 or −2.")
    return int(text.replace(" ", ""))
