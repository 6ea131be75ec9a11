"""Index plays: the true counts at which a chart's moves change, and what a count is worth.

The whole chart is solved for an average shoe at three counts. A move's value is so nearly straight
in the count that a parabola through those three gives it at any other.

That shoe has its full size. A smaller one would overrate the three cards in sight, which are as
likely to have come from any part of the whole.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from ..game.cards import ACE, TEN, VALUES
from ..game.moves import Move
from ..game.rules import Rules
from .cells import INSURANCE, INSURANCE_CHANCE, cell_of, cell_openings
from .chart import Chart, Solved, average_values, chart
from .counting import DECK, TAGS, TYPICAL_RAMP, average_shoe, counts_at_the_bet, units_to_bet
from .draws import Floats
from .odds import TWO_CARDS, Values, insurance_prospect
from .openings import Column, Opening, Shoe, full_column, openings, share_of_round
from .queue import Remembered

SOLVED_AT = np.array([-6, 0, 8])
LISTED_COUNTS = np.arange(-600, 801) / 100
EDGE_COUNTS = np.arange(-12, 13)
ON_THE_CARD = 22


class Index(NamedTuple):
    cell: str
    below: Move
    above: Move
    at: float  # the true count from which `above` is the move
    slope: float  # the bets that `above` gains on `below` for each true count
    worth: float = 0.0  # in units a round, to a player with the typical ramp

    def move_at(self, count: float) -> Move:
        return self.above if count >= self.at else self.below

    def price(self, count: float) -> float:
        """What the other move costs at this count, in bets."""
        return self.slope * abs(count - self.at)


class Indices(NamedTuple):
    plays: list[Index]  # the most valuable first
    slope: float  # the edge gained for each true count, around 0 and without insurance
    advantages: Floats  # at EDGE_COUNTS, for a player of the chart and the card

    @property
    def card(self) -> list[Index]:
        return self.plays[:ON_THE_CARD]

    def advantage(self, counts: Floats | float) -> Floats:
        return np.asarray(np.interp(counts, EDGE_COUNTS, self.advantages))

    @property
    def break_even(self) -> float:
        return float(np.interp(0, self.advantages, EDGE_COUNTS))


def deciding(
    plays: list[Index], cell: str, usual: Move, legal: Collection[Move], count: float
) -> Index | None:
    """The index that overrules the chart's `usual` move at this count, if one does."""
    fitting = [p for p in plays if p.cell == cell and p.below in legal and p.above in legal]
    found, move = None, usual
    for play in sorted(fitting, key=lambda play: abs(play.at)):  # one can lead to the next
        if move in (play.below, play.above) and play.move_at(count) is not move:
            found, move = play, play.move_at(count)
    return found if move is not usual else None


def _work_out(rules: Rules) -> Indices:
    basic = chart(rules)
    shoes = [average_shoe(rules.decks, count) for count in SOLVED_AT]
    solved = _solve(rules, shoes)
    found = [play for cell in basic.cells for play in _crossings(rules, cell, solved)]
    valued = [_with_worth(rules, basic, play) for play in [_insurance(rules, shoes), *found]]
    plays = sorted(valued, key=lambda play: -play.worth)
    gains = _Gains(rules, shoes, solved)
    at_zero, slope = (
        gains.of_chart(basic, [], 0),
        (gains.of_best_play(1) - gains.of_best_play(-1)) / 2,
    )
    # A fresh shoe counts 0, so that is where the house edge belongs.
    advantages = [
        gains.of_chart(basic, plays[:ON_THE_CARD], count) + gains.of_insurance(count) - at_zero
        for count in EDGE_COUNTS.tolist()
    ]
    return Indices(plays, slope, np.array(advantages) - basic.edge)


indices = Remembered(_work_out, size=32)


def _solve(rules: Rules, shoes: list[Shoe]) -> list[Solved]:
    solved: list[Solved] = [{} for _ in shoes]
    for dealer in ((up,) for up in VALUES):
        columns = [
            Column(rules, dealer, shoe) if count else full_column(rules, dealer)
            for count, shoe in zip(SOLVED_AT, shoes, strict=True)
        ]
        for hand in TWO_CARDS:
            with_split = any(hand in column.worth_splitting for column in columns)
            for found, column in zip(solved, columns, strict=True):
                found[hand, dealer] = column.values(hand, with_split)
    return solved


def _parabolas(known_at: Floats, values: list[list[float]], counts: Floats | float) -> Floats:
    """For each column of three values, its values at other counts."""
    found: Floats = np.vander(np.atleast_1d(counts), 3) @ np.linalg.solve(
        np.vander(known_at), values
    )
    return found


def _after_the_deal(rules: Rules, count: Floats | float, deal: Opening) -> Floats:
    """The true count once these three cards have been seen."""
    decks, cards = rules.decks, deal.hand + deal.dealer
    running = count * decks + sum(TAGS[value - 1] for value in cards)
    return np.asarray(running / (decks - len(cards) / DECK))


def _crossings(rules: Rules, cell: str, solved: list[Solved]) -> Iterator[Index]:
    deals = cell_openings(rules)[cell]
    averages = [average_values(deals, at) for at in solved]
    moves = list(averages[0])
    counts = [_after_the_deal(rules, SOLVED_AT, deal) for deal in deals]
    known_at = np.average(counts, axis=0, weights=[deal.chance for deal in deals])
    values = _parabolas(known_at, [list(found.values()) for found in averages], LISTED_COUNTS)
    # A hand that can no longer surrender has indices of its own.
    playing_on = np.where([move is Move.SURRENDER for move in moves], -np.inf, values)
    changes = {
        (step, best[step - 1], best[step])
        for best in (values.argmax(axis=1), playing_on.argmax(axis=1))
        for step in np.flatnonzero(np.diff(best)) + 1
    }
    for step, below, above in sorted(changes):
        lead = values[step - 1 : step + 1, above] - values[step - 1 : step + 1, below]
        slope = np.diff(lead)[0] / np.diff(LISTED_COUNTS)[0]
        yield Index(cell, moves[below], moves[above], float(LISTED_COUNTS[step]), float(slope))


def _insurance(rules: Rules, shoes: list[Shoe]) -> Index:
    """Under an ace, and with no thought for the player's own two cards."""
    known_at = (SOLVED_AT * rules.decks + TAGS[ACE - 1]) / (rules.decks - 1 / DECK)
    slope, at_zero = np.polyfit(known_at, [_insuring(shoe) for shoe in shoes], 1)
    return Index(INSURANCE, Move.DECLINE, Move.INSURE, float(-at_zero / slope), float(slope))


def _insuring(shoe: Shoe) -> float:
    return insurance_prospect(shoe[TEN - 1] / (sum(shoe) - 1)).value


def _with_worth(rules: Rules, basic: Chart, play: Index) -> Index:
    """How often its two cards are dealt, times what it gains wherever it departs from the chart."""
    # With a machine there are no counts, so rank the plays as for a cut card.
    counts, chances = counts_at_the_bet(rules.decks, rules.choose({"shuffle": "cut-card"}).cut_card)
    cell = basic.cells.get(play.cell)
    gains = np.maximum((counts - play.at) * np.sign(play.at), 0) * play.slope
    dealt = cell.chance if cell else INSURANCE_CHANCE
    return play._replace(worth=dealt * float(chances * gains @ units_to_bet(TYPICAL_RAMP, counts)))


class _Gains:
    """What a whole round is worth at a true count."""

    def __init__(self, rules: Rules, shoes: list[Shoe], solved: list[Solved]) -> None:
        self.rules, self.deals = rules, openings(rules, shoes[0])
        self.moves = [list(solved[0][deal[:2]]) for deal in self.deals]
        self.shares = [
            [
                share_of_round(rules, shoe, deal, value)
                for deal in openings(rules, shoe)
                for value in values[deal[:2]].values()
            ]
            for shoe, values in zip(shoes, solved, strict=True)
        ]
        self.insurance = [[shoe[ACE - 1] / sum(shoe) * _insuring(shoe)] for shoe in shoes]

    def of_best_play(self, count: float) -> float:
        return sum(max(shares.values()) for shares in self._by_deal(count))

    def of_chart(self, basic: Chart, card: list[Index], count: float) -> float:
        gain, on_the_card = 0.0, {play.cell for play in card}
        for deal, shares in zip(self.deals, self._by_deal(count), strict=True):
            cell = cell_of(self.rules, deal.hand, deal.dealer)
            move = Move.STAND if deal.is_natural(self.rules) else basic.cells[cell].move
            if cell in on_the_card:
                now = float(_after_the_deal(self.rules, count, deal))
                if play := deciding(card, cell, move, shares, now):
                    move = play.move_at(now)
            gain += shares[move]
        return gain

    def of_insurance(self, count: float) -> float:
        return max(_parabolas(SOLVED_AT, self.insurance, count).item(), 0.0)

    def _by_deal(self, count: float) -> list[Values]:
        shares = iter(_parabolas(SOLVED_AT, self.shares, count)[0].tolist())
        return [{move: next(shares) for move in moves} for moves in self.moves]
