"""What move to make: the chart's, unless an index play overrules it at the count."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..game.moves import Move
from ..game.round import Round
from ..game.rules import Rules
from ..game.visible import Decision, others_decision
from .cells import INSURANCE, Cell, cell_openings, decision_cell
from .chart import cell_values
from .odds import best_move
from .systems import true_count


class Index(NamedTuple):
    cell: Cell
    below: Move
    above: Move
    at: float  # the true count from which `above` is the move
    slope: float = 0.0  # the bets that `above` gains on `below` for each true count
    worth: float = 0.0  # in units a round, to a player with the typical ramp

    def move_at(self, count: float) -> Move:
        return self.above if count >= self.at else self.below

    def price(self, count: float) -> float:
        """What the other move costs at this count, in bets."""
        return self.slope * abs(count - self.at)


@dataclass(frozen=True)
class Strategy:
    """With no index plays, it is basic strategy, and the count makes no difference."""

    rules: Rules
    plays: Sequence[Index] = ()

    def move(self, decision: Decision) -> Move:
        return self.choose(decision_cell(decision), decision.legal, true_count(decision.unseen))[0]

    def choose(
        self, cell: Cell, legal: Collection[Move], count: float
    ) -> tuple[Move, Index | None]:
        """The move, and the index that calls for it if it is not the chart's."""
        usual = move = self._by_the_chart(cell, legal)
        found = None
        fitting = [p for p in self.plays if p.cell == cell and {p.below, p.above} <= set(legal)]
        for play in sorted(fitting, key=lambda play: abs(play.at)):  # one can lead to the next
            if move in (play.below, play.above) and play.move_at(count) is not move:
                found, move = play, play.move_at(count)
        return move, None if move is usual else found

    def _by_the_chart(self, cell: Cell, legal: Collection[Move]) -> Move:
        if cell == INSURANCE:
            return Move.DECLINE
        if cell not in cell_openings(self.rules.for_odds) or len(legal) == 1:
            return Move.STAND  # on 21, or with the dealer's cards still to be turned up
        values = cell_values(self.rules, cell)
        return best_move({move: value for move, value in values.items() if move in legal})


def chart_move(decision: Decision) -> Move:
    return Strategy(decision.rules).move(decision)


def by_the_chart(round_: Round) -> Move:
    """How the other players move."""
    return chart_move(others_decision(round_))
