"""Tables and rounds."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from ...game.cards import Card, cards_from, count_values, fresh_composition
from ...game.moves import Move, legal
from ...game.outcome import Result
from ...game.round import Round
from ...game.table import Table
from ..errors import DamagedError
from ..rule_keys import key_of, rules_of
from .base import UNREADABLE, Amount, Bet, Grades, Share, Stored, decode, encode, require


class CountAtBet(Struct):
    """Of a round in counting mode: the true count when it was bet, and the house edge there."""

    true_count: Annotated[float, Meta(ge=-99, le=99)]
    edge: Share


class StoredRound(Stored, rename={"unseen": "shoe"}):
    rules: str
    bet: Bet
    chips: Amount
    cards: str
    unseen: Annotated[tuple[Amount, ...], Meta(min_length=10, max_length=10)]
    moves: list[Move]
    grades: Grades
    count: CountAtBet | None = None

    @classmethod
    def of(cls, round_: Round, grades: Grades) -> "StoredRound":
        rules, cards = key_of(round_.rules), " ".join(round_.deck.dealt)
        return cls(
            rules,
            round_.bet,
            round_.chips_before,
            cards,
            round_.unseen_at_deal,
            round_.moves,
            grades,
        )

    def replay(self, undealt: list[Card]) -> Round:
        rules, dealt = rules_of(self.rules), cards_from(self.cards)
        limits = zip(count_values(dealt), self.unseen, fresh_composition(rules.decks), strict=True)
        require(all(low <= count <= high for low, count, high in limits))
        require(self.bet <= self.chips)
        round_ = Round(rules, dealt + undealt, self.unseen, self.bet, self.chips)
        for move, grade in zip(self.moves, self.grades, strict=True):
            require(grade.chart_move in legal(round_.options) and 0 <= grade.cost < 100)
            round_.play(move)
        require(round_.deck.dealt == dealt)
        return round_


class TableRules(Stored):
    """The start of a stored table, which can be read without replaying its round."""

    rules: str


class StoredTable(TableRules):
    chips: Amount
    last_bet: Bet
    tally: dict[Result, Amount]
    recent: list[Result]
    round: StoredRound | None
    undealt: str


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
    whole_shoe = count_values(round_.deck.dealt + round_.deck.cards) == round_.unseen_at_deal
    # A buy-in adds to the chips that the last round left.
    chips = table.chips == round_.player.chips or not (table.in_play and table.rules.stakes)
    return whole_shoe and chips and round_.rules == table.rules
