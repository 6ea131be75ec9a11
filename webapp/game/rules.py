"""A table's rules as one value. The three tables are three such values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any

CHIP = 100
BUY_IN = 1000 * CHIP
MAX_BET = 1000 * CHIP
FIRST_BET = 10 * CHIP

# Any this many cards add up to 146 or more: four hands of 30 and a dealer's 26.
CUT_CARD = {1: 33, 2: 45, 4: 61, 6: 78, 8: 104}

YES_NO = {"yes": True, "no": False}

# The rules that a player may set: each field's values as forms write them, the default first.
CHOICES: dict[str, dict[str, Any]] = {
    "decks": {"6": 6, "1": 1, "2": 2, "4": 4, "8": 8},
    "soft_17": {"hit": "hit", "stand": "stand"},
    "blackjack_pays": {"3:2": (3, 2), "6:5": (6, 5)},
    "double_on": {"any": "any", "9-11": "9-11", "10-11": "10-11"},
    "double_after_split": YES_NO,
    "resplit_aces": {"no": False, "yes": True},
    "surrender": YES_NO,
    "hole_card": YES_NO,
}
DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}


class Deal(Enum):
    PLAYER = auto()
    DEALER_DOWN = auto()
    DEALER_UP = auto()


@dataclass(frozen=True)
class Rules:
    table: str
    adjustable: tuple[str, ...] = ()
    decks: int = 1
    keeps_shoe: bool = False
    stakes: bool = False
    soft_aces: bool = True
    naturals: bool = True
    stands_on_21: bool = True
    ties_push: bool = True
    second_turn: bool = False
    hole_card: bool = True
    soft_17: str = "hit"
    blackjack_pays: tuple[int, int] = (1, 1)
    double_on: str | None = None
    double_after_split: bool = False
    max_hands: int = 1
    resplit_aces: bool = False
    surrender: bool = False
    insurance: bool = False

    def __hash__(self) -> int:
        return hash(self.code)  # rules are in the key of every cache

    @property
    def deal_order(self) -> tuple[Deal, ...]:
        if self.second_turn:
            return Deal.DEALER_DOWN, Deal.DEALER_DOWN, Deal.PLAYER, Deal.PLAYER
        if self.hole_card:
            return Deal.PLAYER, Deal.DEALER_DOWN, Deal.PLAYER, Deal.DEALER_UP
        return Deal.PLAYER, Deal.DEALER_UP, Deal.PLAYER

    @property
    def peeks(self) -> bool:
        return self.naturals and self.hole_card

    @property
    def hits_soft_17(self) -> bool:
        return self.soft_17 == "hit"

    @property
    def splits(self) -> bool:
        return self.max_hands > 1

    def doubles(self, total: int, soft: bool) -> bool:
        if self.double_on in DOUBLING_TOTALS:
            return not soft and total in DOUBLING_TOTALS[self.double_on]
        return self.double_on is not None

    @cached_property
    def choices(self) -> dict[str, str]:
        """The adjustable rules as forms write them."""
        return {
            name: text
            for name in self.adjustable
            for text, value in CHOICES[name].items()
            if value == getattr(self, name)
        }

    @cached_property
    def code(self) -> str:
        """These rules as they are stored: "classic hit"."""
        return " ".join([self.table, *self.choices.values()])

    def choose(self, choices: Mapping[str, str]) -> "Rules":
        rules = replace(self, **{name: CHOICES[name][text] for name, text in choices.items()})
        # Surrender comes after the peek, and without a hole card there is none.
        return rules if rules.hole_card else replace(rules, surrender=False)


CLASSIC = Rules("classic", adjustable=("soft_17",))
SHOWDOWN = Rules(
    "showdown",
    soft_aces=False,
    naturals=False,
    stands_on_21=False,
    ties_push=False,
    second_turn=True,
)
CASINO = Rules(
    "casino",
    adjustable=tuple(CHOICES),
    decks=6,
    keeps_shoe=True,
    stakes=True,
    blackjack_pays=(3, 2),
    double_on="any",
    double_after_split=True,
    max_hands=4,
    surrender=True,
    insurance=True,
)
TABLES = {rules.table: rules for rules in (CLASSIC, SHOWDOWN, CASINO)}

PRESETS = {
    "six-deck": CASINO,
    "double-deck": CASINO.choose({"decks": "2", "surrender": "no"}),
    "single-deck": CASINO.choose(
        {"decks": "1", "blackjack_pays": "6:5", "double_after_split": "no", "surrender": "no"}
    ),
    "european": CASINO.choose({"soft_17": "stand", "double_on": "9-11", "hole_card": "no"}),
}


@lru_cache(maxsize=256)
def rules_from(code: str) -> Rules:
    table, *choices = code.split()
    return TABLES[table].choose(dict(zip(TABLES[table].adjustable, choices, strict=True)))
