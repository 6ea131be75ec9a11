"""What the coach says: its verdict, its advice, and the reason in the numbers."""

from ..coach.grading import Advice, Verdict
from ..coach.odds import Odds, best_move
from ..coach.plan import TIE
from ..game.cards import TEN
from ..game.moves import Move
from ..game.view import Decision, RoundView
from . import words
from .table import question

SETTINGS = {"off": "Off", "after": "After each move", "before": "Before each move"}
CODES = {
    "H": "Hit",
    "S": "Stand",
    "Dh": "Double, or else hit",
    "Ds": "Double, or else stand",
    "P": "Split",
    "Rh": "Surrender, or else hit",
    "Rs": "Surrender, or else stand",
    "Rp": "Surrender, or else split",
}
SPLIT_CONVENTION = (
    "A split is valued as splitting again whenever you can, and playing each hand on its own cards."
)
SHORT_SPLIT = (
    "Split is not exact here, as your chips may not cover every double and further split. "
    "The largest error measured is 0.11 of the bet."
)


def verdict(verdict: Verdict) -> str:
    (view, move, grade), odds = verdict, verdict.odds
    made, expected = _name(move, view), _name(grade.chart_move, view)
    best, values = best_move(odds.values), odds.values
    seen = f"With the cards seen, {_name(best, view)}"
    beaten = values[best] > values[move] + TIE
    if grade.cost:
        price = f"{made} cost {_cost(view, grade.cost)} on average."
        if values[best] > values[grade.chart_move] + TIE:
            return f"{price} The chart says {expected}. {seen} was better still."
        return f"{price} {expected} was better."
    if move is grade.chart_move:
        return f"{made} was right" + (f" by the chart. {seen} was even better." if beaten else ".")
    if values[move] <= values[grade.chart_move] + TIE:
        return f"{made} was as good as {expected}."
    return f"Well judged: with the cards seen, {made} beat the chart's {expected}."


def advice(view: RoundView, advice: Advice) -> str:
    chart_move, odds = advice
    if view.hand.total == 21 and len(odds.values) == 1:
        return f"{words.sentence(words.total(view.hand))} stands by itself."
    best = best_move(odds.values)
    best_name, chart_name = _name(best, view), _name(chart_move, view)
    if odds.values[best] > odds.values[chart_move] + TIE:
        return f"With the cards seen, {best_name} is best. The chart says {chart_name}."
    return f"{best_name} is best."


def reason(decision: Decision, odds: Odds) -> str:
    best = best_move(odds.values)
    if decision.is_insurance:
        tens = words.percent(decision.unseen[TEN - 1] / sum(decision.unseen), 1)
        return (
            f"{tens} of the unseen cards are worth ten. Insurance is worth it only above a third."
        )
    risk = f"a card busts you {_often(odds.bust)}" if odds.bust else "no card can bust you"
    dealer = f"busts {_often(odds.dealer_bust)}" if odds.dealer_bust > TIE else "cannot bust"
    if not decision.dealer:
        return f"{words.sentence(risk)}, and stopping lets you see the dealer's cards first."
    if len(odds.values) == 1:
        return f"The dealer {dealer}."
    outscores = sum(p for total, p in odds.dealer_totals.items() if total < decision.total)
    wins = outscores + odds.dealer_bust
    if outscores > TIE:
        standing = f"standing wins only {_often(wins)}"
    elif odds.dealer_bust > TIE:
        standing = f"standing wins only when the dealer busts, {_often(odds.dealer_bust)}"
    else:
        standing = "standing cannot win"
    reasons = {
        Move.HIT: f"{risk}, {'but' if odds.bust else 'and'} {standing}, so a card does better.",
        Move.STAND: f"{risk}, while the dealer {dealer}, so a card is not worth it."
        if odds.bust
        else f"standing wins {_often(wins)}, and a card would do your hand more harm than good.",
        Move.DOUBLE: f"{risk} and the dealer {dealer}, so one card is worth a second bet.",
        Move.SPLIT: f"the dealer {dealer}, and these cards do better apart than together.",
        Move.SURRENDER: f"{risk} and the dealer {dealer}, so playing on loses over half the bet.",
    }
    return words.sentence(reasons[best])


def drill_status(last: Verdict, view: RoundView) -> str:
    """It names the last hand, because the cards on the felt are already the next."""
    better = _name(last.grade.chart_move, last.before)
    mark = f"wrong, {better} was better" if last.grade.cost else "right"
    asked = question(view) if view.decision.is_insurance else f"Next: {words.situation(view)}."
    return f"{words.sentence(words.situation(last.before))}: {mark}. {asked}"


def _name(move: Move, view: RoundView) -> str:
    name = words.move(move, view.decision)
    return {"Insure": "Insuring", "Decline": "Declining"}.get(name, name)


def _often(chance: float) -> str:
    return f"{words.percent(chance)} of the time"


def _cost(view: RoundView, bets: float) -> str:
    if view.bet and view.rules.stakes:
        return words.cost(bets * view.bet, view.rules)
    return f"{words.percent(bets, 1)} of a bet"
