"""What the coach says: its verdict on a move, and its advice before one."""

from ...coach.grading import Verdict
from ...coach.hitting import TIE
from ...coach.odds import best_move, odds
from ...coach.strategy import chart_move
from ...game.moves import Move
from ...game.visible import RoundView
from . import words
from .rounds import question


def short_verdict(verdict: Verdict) -> str:
    view, move, grade = verdict
    if grade.cost:
        return f"{_name(grade.chart_move, view)} was better"
    return f"{_name(move, view)} was {'right' if move is grade.chart_move else 'fine'}"


def verdict(verdict: Verdict) -> str:
    view, move, grade = verdict
    if grade.cost:
        price = f"{_name(move, view)} cost {_cost(view, grade.cost)} on average."
        return f"{price} {short_verdict(verdict)}."
    if move is grade.chart_move:
        return f"{short_verdict(verdict)}."
    return f"{short_verdict(verdict)} here. The usual move is {_name(grade.chart_move, view)}."


def advice(view: RoundView) -> str:
    values = odds(view.decision).values
    if view.hand.total == 21 and len(values) == 1:
        return f"{words.sentence(words.total(view.hand))} stands by itself."
    return f"{_name(best_move(values), view)} is best."


def cards_seen(view: RoundView) -> str:
    """Where the exact odds and the chart part ways."""
    values, usual = odds(view.decision).values, chart_move(view.decision)
    best = best_move(values)
    if values[best] <= values[usual] + TIE:
        return ""
    return (
        f"With exactly these cards seen, {_name(best, view)} does better than the chart's "
        f"{_name(usual, view)}. Following the chart is never counted as a mistake."
    )


def practice_status(last: Verdict | None, view: RoundView, stays: bool) -> str:
    """After a right answer, the cards on the felt are already the next hand."""
    if last and stays:
        hand = words.sentence(words.situation(last.before))
        return f"{hand}: not {_name(last.move, view)}, but {_name(last.grade.chart_move, view)}."
    if last is None or view.decision.is_insurance:
        return question(view)
    return f"Next: {words.situation(view)}."


def _name(move: Move, view: RoundView) -> str:
    name = words.move(move, view.decision)
    return {"Insure": "Insuring", "Decline": "Declining"}.get(name, name)


def _cost(view: RoundView, bets: float) -> str:
    if view.bet and view.rules.stakes:
        return words.cost(bets * view.bet, view.rules)
    return f"{words.percent(bets, 1)} of a bet"
