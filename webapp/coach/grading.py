"""Was a move right, and if not, what did it cost?"""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.moves import Grade, Move
from ..game.round import Round
from ..game.visible import Decision, RoundView, view_round
from .cells import INSURANCE, cell_of, cell_openings, total_cell
from .chart import cell_values
from .hitting import TIE
from .odds import best_move, odds


class Verdict(NamedTuple):
    """A move that was made, with the round as the player saw it just before."""

    before: RoundView
    move: Move
    grade: Grade


def decision_cell(decision: Decision) -> str:
    """The cell that a player reads. Those that no chart shows have a name of the same kind."""
    if decision.is_insurance:
        return INSURANCE
    rules, hand, dealer = decision[:3]
    cell = cell_of(rules, hand, dealer)
    unsplit = cell.startswith("P") and Move.SPLIT not in decision.legal
    return total_cell(rules, hand, dealer) if unsplit else cell


def chart_move(decision: Decision) -> Move:
    if decision.is_insurance:
        return Move.DECLINE
    cell = decision_cell(decision)
    if cell not in cell_openings(decision.rules) or len(decision.legal) == 1:
        return Move.STAND  # on 21, or with the dealer's cards still to be turned up
    values = cell_values(decision.rules, cell)
    return best_move({move: value for move, value in values.items() if move in decision.legal})


def grade(decision: Decision, move: Move) -> Grade:
    """A mistake is a move that is not the chart's, and is worth less with the cards seen."""
    expected = chart_move(decision)
    return Grade(expected, 0.0 if move is expected else shortfall(decision, move, expected))


def shortfall(decision: Decision, move: Move, expected: Move) -> float:
    values = odds(decision).values
    cost = values[expected] - values[move]
    return cost if cost > TIE else 0.0


def verdict_on(round_: Round, grades: Sequence[Grade], number: int) -> Verdict:
    """The verdict on one of a round's moves, with the grade that it was given at the time."""
    return Verdict(view_round(round_.after(number)), round_.moves[number], grades[number])
