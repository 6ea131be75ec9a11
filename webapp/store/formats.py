"""The JSON that is stored. Every later version must read it: see docs/storage.md."""

from contextlib import suppress
from itertools import zip_longest
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ..coach.counting import TYPICAL_RAMP
from ..game.cards import Card, cards_from, count_values, full_shoe
from ..game.moves import Grade, Move, legal
from ..game.outcome import Result
from ..game.round import Round
from ..game.rules import CHIP, CUT_CARD, FIRST_BET, MAX_BET, TABLES, Rules
from ..game.table import Table
from ..game.view import RoundView, example_hand
from .errors import DamagedError, NewerVersionError
from .rule_keys import key_of, rules_of

FORMAT = 2

Amount = Annotated[int, Meta(ge=0, lt=2**53)]
Gain = Annotated[int, Meta(gt=-(2**53), lt=2**53)]
Cost = Annotated[float, Meta(ge=0, lt=2**53)]
Bet = Annotated[int, Meta(ge=CHIP, le=MAX_BET, multiple_of=CHIP)]
Grades = list[Grade]  # one for each move
Share = Annotated[float, Meta(ge=-1, le=1)]
Small = Annotated[int, Meta(ge=-999, le=999)]
Timestamp = Annotated[float, Meta(ge=0, le=2**35)]
CountKind = Literal["running", "true"]
Coaching = Literal["off", "after", "before"]

# What reading nonsense can raise, from bad JSON to a card or a move that does not exist.
UNREADABLE = (msgspec.MsgspecError, ValueError, LookupError, RecursionError)


class Stored(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = FORMAT

    def __post_init__(self) -> None:
        if self.format > FORMAT:
            raise NewerVersionError


class CountAtBet(Struct):
    """Of a round in counting mode: the true count when it was bet, and the house edge there."""

    true_count: Annotated[float, Meta(ge=-99, le=99)]
    edge: Share


class StoredRound(Stored):
    rules: str
    bet: Bet
    chips: Amount
    cards: str
    shoe: Annotated[tuple[Amount, ...], Meta(min_length=10, max_length=10)]
    moves: list[Move]
    grades: Grades
    count: CountAtBet | None = None

    @classmethod
    def of(cls, round_: Round, grades: Grades) -> "StoredRound":
        rules, cards = key_of(round_.rules), " ".join(round_.deck.dealt)
        return cls(rules, round_.bet, round_.chips_before, cards, round_.shoe, round_.moves, grades)

    def replay(self, undealt: list[Card]) -> Round:
        rules, dealt = rules_of(self.rules), cards_from(self.cards)
        limits = zip(count_values(dealt), self.shoe, full_shoe(rules.decks), strict=True)
        _require(all(low <= count <= high for low, count, high in limits))
        _require(sum(self.shoe) >= CUT_CARD[rules.decks] and self.bet <= self.chips)
        round_ = Round(rules, dealt + undealt, self.shoe, self.bet, self.chips)
        for move, grade in zip(self.moves, self.grades, strict=True):
            _require(grade.chart_move in legal(round_.options) and 0 <= grade.cost < 100)
            round_.play(move)
        _require(round_.deck.dealt == dealt)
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
    coach: Coaching = "after"


class Question(Struct, frozen=True):
    """A hand to practise. `moves` narrows the choice to what was open at the table."""

    table: str
    player: str
    dealer: str
    moves: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        rules = TABLES[self.table]
        view = self.view(rules)
        _require(len(view.dealer.face_up) in ((0, 2) if rules.second_turn else (1,)))
        _require(len(view.hand.cards) > 1 and min(view.unseen) >= 0 and bool(legal(view.options)))
        _require(view.hand.total <= 21)

    def view(self, rules: Rules) -> RoundView:
        return example_hand(
            rules, cards_from(self.player), cards_from(self.dealer), only=self.moves
        )

    def check_answer(self, key: str, move: Move | None) -> None:
        rules = rules_of(key)
        _require(rules.table == self.table and move in (None, *self.view(rules).decision.legal))


class Practice(Stored):
    """The last answer, with the rules of its question, and how practice is going."""

    question: Question | None = None
    rules: str = ""
    move: Move = Move.STAND
    streak: Amount = 0
    chosen_rules: str = ""
    stays_in: str | None = None  # the topic in which a wrong answer stays on the table
    answered: Amount = 0
    right: Amount = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.chosen_rules:
            rules_of(self.chosen_rules)
        if self.question:
            self.question.check_answer(self.rules, self.move)


class ExamResult(Struct):
    finished_at: Timestamp
    rules: str
    asked: Amount
    wrong: Amount

    def __post_init__(self) -> None:
        rules_of(self.rules)


class Exam(Stored):
    """The latest exam, finished or not, and the results of all."""

    rules: str = ""
    questions: list[Question] = []
    answers: list[Move] = []
    results: list[ExamResult] = []

    def __post_init__(self) -> None:
        super().__post_init__()
        _require(len(self.answers) <= len(self.questions))
        for question, move in zip_longest(self.questions, self.answers):
            question.check_answer(self.rules, move)


class DrillState(Stored):
    """The last question of a drill, as its cards and numbers, the answer given, and the records."""

    cards: str = ""
    numbers: list[Small] = []
    answer: Annotated[float, Meta(ge=-999, le=999)] = 0
    streak: Amount = 0
    best_streak: Amount = 0
    best_seconds: Amount | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        cards_from(self.cards)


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


class ShoeRecord(Struct):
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


class CountMode(Stored):
    on: bool = False
    unit: Bet = FIRST_BET
    ramp: Annotated[list[Annotated[int, Meta(ge=1, le=100)]], Meta(min_length=2)] = field(
        default_factory=lambda: list(TYPICAL_RAMP)
    )
    shoe: ShoeRecord = field(default_factory=ShoeRecord)


class Review(Stored):
    """How well something is known: FSRS's state, and for a mistake, the hand and its rules."""

    state: Literal[1, 2, 3]
    step: Amount
    stability: Annotated[float, Meta(ge=0.001, le=1e9)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    due: Timestamp
    reviewed: Timestamp
    example: Question | None = None
    rules: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.example and self.rules:
            _require(rules_of(self.rules).table == self.example.table)


Kind = TypeVar("Kind", bound=Stored)


def encode(value: Stored) -> str:
    return msgspec.json.encode(replace(value, format=FORMAT)).decode()


def decode(data: str, kind: type[Kind], part: str) -> Kind:
    with suppress(*UNREADABLE):
        return msgspec.json.decode(data, type=kind)
    with suppress(*UNREADABLE):
        msgspec.json.decode(
            data, type=Stored
        )  # raises NewerVersionError, whatever shape the rest now has
    raise DamagedError(part)


def encode_table(table: Table, grades: Grades) -> str:
    round_ = StoredRound.of(table.round, grades) if table.round else None
    kept = table.chips, table.last_bet, table.tally, table.recent
    return encode(StoredTable(key_of(table.rules), *kept, round_, " ".join(table.shoe)))


def decode_table(data: str, name: str) -> tuple[Table, Grades]:
    stored = decode(data, StoredTable, name)
    with suppress(*UNREADABLE):
        rules = rules_of(stored.rules)
        round_ = stored.round.replay(cards_from(stored.undealt)) if stored.round else None
        table = Table(rules, round_, stored.chips, stored.last_bet, stored.tally, stored.recent)
        if rules.table == name and (round_ is None or _agree(table, round_)):
            return table, stored.round.grades if stored.round else []
    raise DamagedError(name)


def decode_round(data: str) -> tuple[Round, Grades, CountAtBet | None]:
    stored = decode(data, StoredRound, "round")
    with suppress(*UNREADABLE):
        if (round_ := stored.replay([])).is_over:
            return round_, stored.grades, stored.count
    raise DamagedError("round")


def _agree(table: Table, round_: Round) -> bool:
    whole_shoe = count_values(round_.deck.dealt + round_.deck.cards) == round_.shoe
    # A buy-in adds to the chips that the last round left.
    chips = table.chips == round_.player.chips or not (table.in_play and table.rules.stakes)
    return whole_shoe and chips and round_.rules == table.rules


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("the stored values do not fit together")
