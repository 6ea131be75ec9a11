"""What the coach says: its verdict, its advice, and the reason in the numbers."""

from ..coach.grading import Advice, Verdict
from ..coach.odds import Odds, best_move
from ..coach.plan import TIE
from ..game.cards import TEN
from ..game.moves import Move
from ..game.view import RoundView
from . import words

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
    "The largest error measured is 0.06 of the bet."
)


def verdict(verdict: Verdict) -> str:
    (view, move, grade), odds = verdict, verdict.odds
    made, expected = (words.move(m, view.rules, view) for m in (move, grade.chart_move))
    best, values = best_move(odds.values), odds.values
    seen = f"With the cards seen, {words.move(best, view.rules, view)}"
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
    best_name, chart_name = (words.move(m, view.rules, view) for m in (best, chart_move))
    if odds.values[best] > odds.values[chart_move] + TIE:
        return f"With the cards seen, {best_name} is best. The chart says {chart_name}."
    return f"{best_name} is best."


def reason(view: RoundView, odds: Odds) -> str:
    best = best_move(odds.values)
    if view.decision.is_insurance:
        tens = words.percent(view.unseen[TEN - 1] / sum(view.unseen), 1)
        return f"{tens} of the unseen cards are worth ten. Insurance pays only above one in three."
    risk = f"a card busts you {_often(odds.bust)}" if odds.bust else "no card can bust you"
    dealer = f"busts {_often(odds.dealer_bust)}" if odds.dealer_bust > TIE else "cannot bust"
    if not view.dealer.face_up:
        return f"{words.sentence(risk)}, and stopping lets you see the dealer's cards first."
    if len(odds.values) == 1:
        return f"The dealer {dealer}."
    outscores = sum(p for total, p in odds.dealer_totals.items() if total < view.hand.total)
    if outscores > TIE:
        standing = f"standing wins only {_often(outscores + odds.dealer_bust)}"
    elif odds.dealer_bust > TIE:
        standing = f"standing wins only when the dealer busts, {_often(odds.dealer_bust)}"
    else:
        standing = "standing cannot win"
    reasons = {
        Move.HIT: f"{risk}, {'but' if odds.bust else 'and'} {standing}, so a card does better.",
        Move.STAND: f"{risk}, while the dealer {dealer}, so a card is not worth it.",
        Move.DOUBLE: f"{risk} and the dealer {dealer}, so one card is worth a second bet.",
        Move.SPLIT: f"the dealer {dealer}, and these cards do better apart than together.",
        Move.SURRENDER: f"{risk} and the dealer {dealer}, so playing on loses over half the bet.",
    }
    return words.sentence(reasons[best])


def _often(chance: float) -> str:
    return f"{words.percent(chance)} of the time"


def _cost(view: RoundView, bets: float) -> str:
    if view.bet:
        return words.cost(bets * view.bet, view.rules)
    return f"{words.percent(bets, 1)} of the bet"
