"""Index plays: the true counts at which a chart's moves change, and what a count is worth."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..game.cards import ACE, CARDS_IN_A_DECK
from ..game.moves import Move
from ..game.rules import Rules
from .by_count import SOLVED_AT, ByCount, after_the_deal, parabolas
from .cells import INSURANCE, INSURANCE_CHANCE, Cell, cell_of, cell_openings
from .chart import Chart, Solved, average_values, chart
from .draws import Floats
from .queue import QueuedCache
from .ramp import TYPICAL_RAMP
from .strategy import Index, Strategy
from .systems import TAGS, counts_at_the_bet

LISTED_COUNTS = np.arange(-600, 801) / 100
EDGE_COUNTS = np.arange(-12, 13)
ON_THE_CARD = 22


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


def _work_out(rules: Rules) -> Indices:
    basic, by_count = chart(rules), ByCount(rules)
    found = [play for cell in basic.cells for play in _crossings(rules, cell, by_count.solved)]
    valued = [_with_worth(rules, basic, play) for play in [_insurance(rules, by_count), *found]]
    plays = sorted(valued, key=lambda play: -play.worth)
    card = Strategy(rules, plays[:ON_THE_CARD])
    gains = [
        _gain(card, by_count, count) + by_count.insurance(count) for count in EDGE_COUNTS.tolist()
    ]
    # A fresh shoe counts 0, so that is where the house edge belongs.
    advantages = np.array(gains) - _gain(Strategy(rules), by_count, 0) - basic.edge
    return Indices(plays, (by_count.best_play(1) - by_count.best_play(-1)) / 2, advantages)


indices = QueuedCache(_work_out)


def _crossings(rules: Rules, cell: Cell, solved: list[Solved]) -> Iterator[Index]:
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
    entry = basic.cells.get(play.cell)
    gains = np.maximum((counts - play.at) * np.sign(play.at), 0) * play.slope
    dealt = entry.chance if entry else INSURANCE_CHANCE
    return play._replace(worth=dealt * float(chances * gains @ TYPICAL_RAMP.units(counts)))


def _gain(strategy: Strategy, by_count: ByCount, count: float) -> float:
    """What a round bet at this count is worth."""
    rules, gain = strategy.rules, 0.0
    cells, with_index = chart(rules).cells, {play.cell for play in strategy.plays}
    for deal, shares in zip(by_count.deals, by_count.shares(count), strict=True):
        cell = cell_of(rules, deal.hand, deal.dealer)
        if deal.is_natural(rules):
            gain += shares[Move.STAND]
        elif cell in with_index:
            now = float(after_the_deal(rules, count, deal))
            gain += shares[strategy.choose(cell, shares, now)[0]]
        else:
            gain += shares[cells[cell].move]
    return gain
