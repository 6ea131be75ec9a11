"""Index plays: the true counts at which a chart's moves change, and what a count is worth."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from ..game.cards import ACE, CARDS_IN_A_DECK
from ..game.moves import Move
from ..game.rules import Rules
from .by_count import SOLVED_AT, ByCount, after_the_deal, parabolas
from .cells import INSURANCE, INSURANCE_CHANCE, cell_of, cell_openings
from .chart import Chart, Solved, average_values, chart
from .counts import TAGS, TYPICAL_RAMP, counts_at_the_bet, units_to_bet
from .draws import Floats
from .queue import QueuedCache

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
    basic, by_count = chart(rules), ByCount(rules)
    found = [play for cell in basic.cells for play in _crossings(rules, cell, by_count.solved)]
    valued = [_with_worth(rules, basic, play) for play in [_insurance(rules, by_count), *found]]
    plays = sorted(valued, key=lambda play: -play.worth)
    gains = [
        _gain(rules, by_count, plays[:ON_THE_CARD], count) + by_count.insurance(count)
        for count in EDGE_COUNTS.tolist()
    ]
    # A fresh shoe counts 0, so that is where the house edge belongs.
    advantages = np.array(gains) - _gain(rules, by_count, [], 0) - basic.edge
    return Indices(plays, (by_count.best_play(1) - by_count.best_play(-1)) / 2, advantages)


indices = QueuedCache(_work_out, size=32)


def _crossings(rules: Rules, cell: str, solved: list[Solved]) -> Iterator[Index]:
    deals = cell_openings(rules)[cell]
    averages = [average_values(deals, at) for at in solved]
    moves = list(averages[0])
    counts = [after_the_deal(rules, SOLVED_AT, deal) for deal in deals]
    known_at = np.average(counts, axis=0, weights=[deal.chance for deal in deals])
    values = parabolas(known_at, [list(found.values()) for found in averages], LISTED_COUNTS)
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


def _insurance(rules: Rules, by_count: ByCount) -> Index:
    """Under an ace, and with no thought for the player's own two cards."""
    known_at = (SOLVED_AT * rules.decks + TAGS[ACE - 1]) / (rules.decks - 1 / CARDS_IN_A_DECK)
    slope, at_zero = np.polyfit(known_at, by_count.insuring, 1)
    return Index(INSURANCE, Move.DECLINE, Move.INSURE, float(-at_zero / slope), float(slope))


def _with_worth(rules: Rules, basic: Chart, play: Index) -> Index:
    """How often its two cards are dealt, times what it gains wherever it departs from the chart."""
    # With a machine there are no counts, so rank the plays as for a cut card.
    counts, chances = counts_at_the_bet(rules.decks, rules.choose({"shuffle": "cut-card"}).cut_card)
    cell = basic.cells.get(play.cell)
    gains = np.maximum((counts - play.at) * np.sign(play.at), 0) * play.slope
    dealt = cell.chance if cell else INSURANCE_CHANCE
    return play._replace(worth=dealt * float(chances * gains @ units_to_bet(TYPICAL_RAMP, counts)))


def _gain(rules: Rules, by_count: ByCount, card: list[Index], count: float) -> float:
    """What a round bet at this count is worth, played by the chart and these indices."""
    gain, cells, on_the_card = 0.0, chart(rules).cells, {play.cell for play in card}
    for deal, shares in zip(by_count.deals, by_count.shares(count), strict=True):
        cell = cell_of(rules, deal.hand, deal.dealer)
        move = Move.STAND if deal.is_natural(rules) else cells[cell].move
        if cell in on_the_card:
            now = float(after_the_deal(rules, count, deal))
            if play := deciding(card, cell, move, shares, now):
                move = play.move_at(now)
        gain += shares[move]
    return gain
