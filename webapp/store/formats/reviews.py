"""Practice, exams, drills and reviews."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from ...game.cards import cards_from
from ...game.moves import Move, legal
from ...game.rules import TABLES, Rules
from ...game.visible import RoundView, example_hand
from ..rule_keys import rules_of
from .base import Amount, Small, Stored, Timestamp, require


class Question(Struct, frozen=True):
    """A hand to practise. `moves` narrows the choice to what was open at the table."""

    table: str
    player: str
    dealer: str
    moves: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        rules = TABLES[self.table]
        view = self.view(rules)
        require(len(view.dealer.face_up) in ((0, 2) if rules.second_turn else (1,)))
        require(len(view.hand.cards) > 1 and min(view.unseen) >= 0 and bool(legal(view.options)))
        require(view.hand.total <= 21)

    def view(self, rules: Rules) -> RoundView:
        return example_hand(
            rules, cards_from(self.player), cards_from(self.dealer), only=self.moves
        )

    def check_answer(self, key: str, move: Move | None) -> None:
        rules = rules_of(key)
        require(rules.table == self.table and move in (None, *self.view(rules).decision.legal))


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
    questions: list[Question] = field(default_factory=list)
    answers: list[Move] = field(default_factory=list)
    results: list[ExamResult] = field(default_factory=list)

    def __post_init__(self) -> None:
        super().__post_init__()
        require(len(self.answers) <= len(self.questions))
        for question, move in zip_longest(self.questions, self.answers):
            question.check_answer(self.rules, move)


class DrillState(Stored):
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
            require(rules_of(self.rules).table == self.example.table)


Change = Callable[[Review | None], Review | None]  # None is no review, and then no change
