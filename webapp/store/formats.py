"""The JSON that is stored. Every later version must read it: see docs/storage.md."""

from contextlib import suppress
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from ..game.cards import Card, cards_from, count_values, full_shoe
from ..game.moves import Move
from ..game.outcome import Result
from ..game.round import Round
from ..game.rules import CHIP, MAX_BET, rules_from
from ..game.table import Table
from .errors import Damaged, TooNew

FORMAT = 1

Amount = Annotated[int, Meta(ge=0, lt=2**53)]
Bet = Annotated[int, Meta(ge=CHIP, le=MAX_BET, multiple_of=CHIP)]
Grades = list[tuple[Move, float]]  # for each move: the chart's move, and the cost in opening bets
Coaching = Literal["off", "after", "before"]

# What reading nonsense can raise, from bad JSON to a card or a move that does not exist.
UNREADABLE = (msgspec.MsgspecError, ValueError, LookupError, RecursionError)


class Stored(Struct, kw_only=True):
    format: int = FORMAT


class StoredRound(Stored):
    rules: str
    bet: Bet
    chips: Amount
    cards: str
    shoe: Annotated[tuple[Amount, ...], Meta(min_length=10, max_length=10)]
    moves: list[Move]
    grades: Grades

    @classmethod
    def of(cls, round_: Round, grades: Grades) -> "StoredRound":
        rules, cards = round_.rules.code, " ".join(round_.deck.dealt)
        return cls(rules, round_.bet, round_.chips_before, cards, round_.shoe, round_.moves, grades)

    def replay(self, undealt: list[Card]) -> Round:
        rules, dealt = rules_from(self.rules), cards_from(self.cards)
        round_ = Round(rules, dealt + undealt, self.shoe, self.bet, self.chips, self.moves)
        limits = zip(count_values(dealt), self.shoe, full_shoe(rules.decks), strict=True)
        if round_.deck.dealt != dealt or not all(low <= n <= high for low, n, high in limits):
            raise ValueError("the cards do not fit the round")
        if len(self.grades) != len(self.moves) or self.bet > self.chips:
            raise ValueError("the grades or the bet do not fit the round")
        return round_


class StoredTable(Stored):
    rules: str
    chips: Amount
    last_bet: Bet
    tally: dict[Result, Amount]
    recent: list[Result]
    round: StoredRound | None
    undealt: str


class Settings(Stored):
    coach: Coaching


class Question(Struct, frozen=True):
    """A hand to practise. `moves` narrows the choice to what was open at the table."""

    table: str
    player: str
    dealer: str
    moves: tuple[Move, ...] = ()


class LastAnswer(Stored):
    question: Question | None = None
    rules: str = ""
    move: Move = Move.STAND
    streak: Amount = 0


class LastCount(Stored):
    cards: str = ""
    answer: int = 0
    streak: Amount = 0


class Study(Stored):
    """How well a spot is known: FSRS's state for it, and the hand that went wrong at a table."""

    state: Literal[1, 2, 3]
    step: int | None
    stability: float | None
    difficulty: float | None
    due: float
    reviewed: float
    example: Question | None


Kind = TypeVar("Kind", bound=Stored)


def encode(value: Stored) -> str:
    return msgspec.json.encode(value).decode()


def decode(data: str, kind: type[Kind], part: str) -> Kind:
    with suppress(*UNREADABLE):
        value = msgspec.json.decode(data, type=kind)
        if value.format == FORMAT:
            return value
    with suppress(*UNREADABLE):
        if msgspec.json.decode(data, type=Stored).format > FORMAT:
            raise TooNew
    raise Damaged(part)


def encode_table(table: Table, grades: Grades) -> str:
    round_ = StoredRound.of(table.round, grades) if table.round else None
    kept = table.chips, table.last_bet, table.tally, table.recent
    return encode(StoredTable(table.rules.code, *kept, round_, " ".join(table.shoe)))


def decode_table(data: str, name: str) -> tuple[Table, Grades]:
    stored = decode(data, StoredTable, name)
    with suppress(*UNREADABLE):
        rules = rules_from(stored.rules)
        round_ = stored.round.replay(cards_from(stored.undealt)) if stored.round else None
        table = Table(rules, round_, stored.chips, stored.last_bet, stored.tally, stored.recent)
        if rules.table == name and (round_ is None or _agree(table, round_)):
            return table, stored.round.grades if stored.round else []
    raise Damaged(name)


def decode_round(data: str) -> tuple[Round, Grades]:
    stored = decode(data, StoredRound, "round")
    with suppress(*UNREADABLE):
        if (round_ := stored.replay([])).is_over:
            return round_, stored.grades
    raise Damaged("round")


def _agree(table: Table, round_: Round) -> bool:
    whole_shoe = count_values(round_.deck.dealt + round_.deck.cards) == round_.shoe
    # A buy-in adds to the chips that the last round left.
    chips = table.chips == round_.player.chips or not (table.in_play and table.rules.stakes)
    return whole_shoe and chips and round_.rules == table.rules
