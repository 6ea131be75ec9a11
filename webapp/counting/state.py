"""What counting keeps in a player's session."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from ..coach.ramp import TYPICAL_RAMP, Ramp
from ..game.cards import cards_from
from ..game.rules import CASINO, FIRST_BET, Rules
from ..store import parts
from ..store.formats.base import Amount, Bet, Small, Stored
from ..store.formats.games import CountAtBet
from ..store.parts import Part
from ..store.sessions import Session

Units = Annotated[int, Meta(ge=1, le=999)]
CountKind = Literal["running", "true"]


class Marks(Struct):
    right: Amount = 0
    asked: Amount = 0

    def add(self, right: bool) -> None:
        self.asked += 1
        if right:
            self.right += 1


class Check(Struct):
    """An answer to a count check, with the count at the check before and the rounds between."""

    kind: CountKind
    given: Annotated[float, Meta(ge=-999, le=999)]
    right: bool
    start: Small
    rounds: list[str]

    def __post_init__(self) -> None:
        cards_from(" ".join(self.rounds))


class ScoreSheet(Struct):
    """How the counting of this shoe is going."""

    counts: Marks = field(default_factory=Marks)
    plays: Marks = field(default_factory=Marks)
    bets: Marks = field(default_factory=Marks)
    rounds: list[str] = []  # the cards of each since the last check
    asks: CountKind | None = None
    check: Check | None = None
    at_bet: CountAtBet | None = None
    wanted_bet: Bet | None = None  # if the last bet was not the ramp's

    def __post_init__(self) -> None:
        cards_from(" ".join(self.rounds))


class CountMode(Stored, rename={"steps": "ramp", "sheet": "shoe"}):
    on: bool = False
    unit: Bet = FIRST_BET
    steps: Annotated[tuple[Units, ...], Meta(min_length=2)] = TYPICAL_RAMP.steps
    sheet: ScoreSheet = field(default_factory=ScoreSheet)

    @property
    def ramp(self) -> Ramp:
        return Ramp(self.steps)


class DrillRecord(Stored):
    """The last question of a drill, as its cards and numbers, the answer given, and the records."""

    cards: str = ""
    numbers: list[Small] = field(default_factory=list)
    answer: Annotated[float, Meta(ge=-999, le=999)] = 0
    streak: Amount = 0
    best_streak: Amount = 0
    best_seconds: Amount | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        cards_from(self.cards)


COUNT_MODE = Part("count-mode", CountMode)


def drill_part(key: str) -> Part[DrillRecord]:
    return Part(key, DrillRecord)


def counting_at(session: Session, rules: Rules) -> CountMode | None:
    """None unless this table is in counting mode."""
    mode = COUNT_MODE.load(session) if rules.can_be_counted else None
    return mode if mode and mode.on else None


def start_counting(session: Session, mode: CountMode) -> None:
    """From a fresh shoe, so that the count is known. Raises IllegalMoveError in mid-round."""
    table, grades = parts.load_table(session, CASINO.table)
    table.new_shoe()
    parts.save_table(session, table, grades)
    mode.on, mode.sheet = True, ScoreSheet()
