"""What is happening at the table, and what the player could not guess."""

from ..game.cards import Card
from ..game.moves import Move, Obstacle
from ..game.rules import BUY_IN
from ..game.visible import HandView, RoundView, TableView
from ..ui.wording import words
from ..ui.wording.rounds import question, result, what_you_have

COACHINGS = {"off": "Off", "after": "After each move", "before": "Before each move"}
OBSTACLES = {
    Obstacle.CHIPS: "not enough chips",
    Obstacle.TOO_MANY_HANDS: "{split_to} hands already",
    Obstacle.DOUBLING_TOTAL: "only on hard {double_on}",
    Obstacle.DOUBLING_AFTER_SPLIT: "not after a split",
    Obstacle.SPLIT_ACE: "split aces get one card each",
    Obstacle.ACES_SPLIT_ONCE: "aces are split only once",
    Obstacle.AGAINST_ACE: "not against an ace",
}


def status(table: TableView) -> str:
    view = table.round
    if view is None:
        if table.rules.stakes:
            return "Place your bet, then deal."
        return "Get closer to 21 than the dealer, without going over."
    if view.is_over:
        return f"{_last_card(view)} {result(view)}".strip()
    return " ".join(filter(None, [_last_move(view), question(view)]))


def title(table: TableView) -> str:
    if table.round is None:
        return "Ready to deal"
    if table.round.is_over:
        return result(table.round).rstrip(".")
    return "Insurance?" if Move.INSURE in table.legal else what_you_have(table.round)


def hint(table: TableView) -> str:
    """What the player could not guess: why a move is disabled, or what the next deal brings."""
    if Move.BUY_IN in table.legal:
        return f"You are out of chips. Buy in for {words.amount(BUY_IN)} more, free."
    if table.round is None or not table.in_play:
        shuffle = table.rules.can_be_counted and table.shuffle_due
        return "The shoe will be shuffled before this deal." if shuffle else ""
    barred: dict[Obstacle, list[str]] = {}
    for move, obstacle in table.round.options.items():
        if obstacle:
            barred.setdefault(obstacle, []).append(words.move(move))
    reasons = (f"{words.listed(moves)}: {OBSTACLES[why]}." for why, moves in barred.items())
    split_to = words.number(max(table.rules.split_to, 2))
    return " ".join(reasons).format(double_on=table.rules.double_on, split_to=split_to)


def _drawn(view: RoundView) -> tuple[Card, HandView] | None:
    """The card that the last move took, if it took one, and the hand that got it."""
    if view.last_move not in (Move.HIT, Move.DOUBLE):
        return None
    hand = view.hand_of(view.events[0])
    return hand.face_up[-1], hand


def _last_card(view: RoundView) -> str:
    """The card that ended the round. At 21 it did so without the player's asking."""
    drawn = _drawn(view)
    if not drawn or len(view.hands) > 1:
        return ""
    return f"You drew the {words.card(drawn[0])}{', for 21' if view.hand.total == 21 else ''}."


def _last_move(view: RoundView) -> str:
    if drawn := _drawn(view):
        card, hand = drawn
        if hand.in_play:
            return f"You drew the {words.card(card)}."
        ending = f"a bust at {hand.total}" if hand.total > 21 else hand.total
        return f"You drew the {words.card(card)}, for {ending}."
    if any(event.turned for event in view.events):
        return "The dealer's cards are turned up."
    if view.last_move in (Move.INSURE, Move.DECLINE) and view.rules.peeks:
        lost = ", so the insurance is lost" if view.insurance else ""
        return f"The dealer has no blackjack{lost}."
    return ""
