"""Every opening hand's values as the true count changes.

The whole chart is solved for an average shoe at three counts. A move's value is so nearly straight
in the count that a parabola through those three gives it at any other.

That shoe has its full size. A smaller one would overrate the three cards in sight, which are as
likely to have come from any part of the whole.
"""

import numpy as np

from ..game.cards import ACE, CARDS_IN_A_DECK, TEN, VALUES
from ..game.rules import Rules
from .chart import Solved
from .draws import Floats
from .odds import TWO_CARDS, Values, insurance_prospect
from .openings import Column, Composition, Opening, full_column, openings, share_of_round
from .systems import TAGS, average_composition

SOLVED_AT = np.array([-6, 0, 8])


class ByCount:
    def __init__(self, rules: Rules) -> None:
        self.compositions = [average_composition(rules.decks, count) for count in SOLVED_AT]
        self.solved = _solve(rules, self.compositions)
        self.deals = openings(rules, self.compositions[0])
        tens = (unseen[TEN - 1] / (sum(unseen) - 1) for unseen in self.compositions)
        self.insuring = [insurance_prospect(share).value for share in tens]
        self._shares = [
            [
                share_of_round(rules, unseen, deal, value)
                for deal in openings(rules, unseen)
                for value in values[deal[:2]].values()
            ]
            for unseen, values in zip(self.compositions, self.solved, strict=True)
        ]

    def shares(self, count: float) -> list[Values]:
        """For each deal, what each move would add to the worth of a round bet at this count."""
        shares = iter(parabolas(SOLVED_AT, self._shares, count)[0].tolist())
        return [{move: next(shares) for move in self.solved[0][deal[:2]]} for deal in self.deals]

    def best_play(self, count: float) -> float:
        return sum(max(shares.values()) for shares in self.shares(count))

    def insurance(self, count: float) -> float:
        """What it adds to a round, for a player who takes it only when it pays."""
        taken = zip(self.compositions, self.insuring, strict=True)
        shares = [[unseen[ACE - 1] / sum(unseen) * value] for unseen, value in taken]
        return max(parabolas(SOLVED_AT, shares, count).item(), 0.0)


def parabolas(known_at: Floats, values: list[list[float]], counts: Floats | float) -> Floats:
    """For each column of three values, its values at other counts."""
    coefficients = np.linalg.solve(np.vander(known_at), values)
    return np.asarray(np.vander(np.atleast_1d(counts), 3) @ coefficients)


def after_the_deal(rules: Rules, count: Floats | float, deal: Opening) -> Floats:
    """The true count once these three cards have been seen."""
    decks, cards = rules.decks, deal.hand + deal.dealer
    running = count * decks + sum(TAGS[value - 1] for value in cards)
    return np.asarray(running / (decks - len(cards) / CARDS_IN_A_DECK))


def _solve(rules: Rules, compositions: list[Composition]) -> list[Solved]:
    solved: list[Solved] = [{} for _ in compositions]
    for dealer in ((up,) for up in VALUES):
        columns = [
            Column(rules, dealer, unseen) if count else full_column(rules, dealer)
            for count, unseen in zip(SOLVED_AT, compositions, strict=True)
        ]
        for hand in TWO_CARDS:
            with_split = any(hand in column.worth_splitting for column in columns)
            for found, column in zip(solved, columns, strict=True):
                found[hand, dealer] = column.values(hand, with_split)
    return solved
