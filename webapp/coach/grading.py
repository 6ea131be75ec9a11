"""Was a move right, and if not, what did it cost?"""

from typing import NamedTuple

from ..game.moves import Grade, Move
from ..game.view import Decision, RoundView
from .cells import spot_of
from .chart import cell_values
from .odds import Odds, best_move, odds
from .plan import TIE


class Verdict(NamedTuple):
    """A move that was made, with the round as the player saw it just before."""

    before: RoundView
    move: Move
    grade: Grade

    @property
    def odds(self) -> Odds:
        return odds(self.before.decision)


class Advice(NamedTuple):
    chart_move: Move
    odds: Odds


def advise(decision: Decision) -> Advice:
    return Advice(chart_move(decision), odds(decision))


def chart_move(decision: Decision) -> Move:
    if len(decision.legal) == 1:
        return decision.legal[0]
    if decision.is_insurance:
        return Move.DECLINE
    if decision.rules.second_turn:
        return best_move(odds(decision).values)
    values = cell_values(decision.rules, spot_of(decision))
    return best_move({move: value for move, value in values.items() if move in decision.legal})


def grade(decision: Decision, move: Move) -> Grade:
    """A mistake is a move that is not the chart's, and is worth less with the cards seen."""
    expected = chart_move(decision)
    if move is expected:
        return Grade(expected, 0.0)
    values = odds(decision).values
    cost = values[expected] - values[move]
    return Grade(expected, cost if cost > TIE else 0.0)
