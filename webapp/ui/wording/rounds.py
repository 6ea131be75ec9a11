"""What is happening at the table, and how a round came out."""

from ...game.cards import Card
from ...game.moves import Move, Obstacle
from ...game.outcome import Reason, Result
from ...game.round import Phase
from ...game.rules import BUY_IN
from ...game.visible import HandView, RoundView, TableView
from . import words

# Why a hand ended, and then what follows at a table without stakes.
RESULTS = {
    Reason.SURRENDER: ("You surrender.", ""),
    Reason.BUST: ("You bust with {you}.", "Dealer wins."),
    Reason.BOTH_NATURALS: ("You both have blackjack.", "Push: nobody wins."),
    Reason.NATURAL: ("Blackjack!", "You win."),
    Reason.DEALER_NATURAL: ("Dealer has blackjack.", "Dealer wins."),
    Reason.DEALER_BUST: ("Dealer busts with {dealer}.", "You win."),
    Reason.HIGHER: ("You win, {you} to {dealer}.", ""),
    Reason.LOWER: ("Dealer wins, {dealer} to {you}.", ""),
    Reason.PUSH: ("Push, {you} each.", "Nobody wins."),
    Reason.LOST_TIE: ("A tie at {you}.", "Dealer wins ties."),
}
BADGES = {
    Reason.NATURAL: "Blackjack",
    Reason.SURRENDER: "Surrender",
    Reason.BUST: "Bust",
    Reason.LOST_TIE: "Tie",
    Reason.RETURNED: "Returned",
}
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
    return "Insurance?" if Move.INSURE in table.legal else _situation(table.round)


def question(view: RoundView) -> str:
    if view.phase is not Phase.INSURANCE:
        place = f"Hand {view.active + 1} of {len(view.hands)}: "
        return f"{place}{words.situation(view)}." if len(view.hands) > 1 else f"{_situation(view)}."
    if words.is_even_money(view.decision):
        return "Blackjack, but the dealer shows an ace. Take even money, a sure 1 to 1?"
    price = words.chips(view.bet // 2) if view.bet else "half your bet"
    return f"The dealer shows an ace. Insure against a blackjack for {price}?"


def result(view: RoundView) -> str:
    outcome = view.hand.outcome
    if len(view.hands) > 1 or outcome is None:
        return f"{_split_result(view)} {_money(view)}"
    if _took_even_money(view):
        return f"Blackjack! You took even money, and win {words.chips(view.net)}."
    reason, winner = RESULTS[outcome.reason]
    reason = reason.format(you=view.hand.total, dealer=view.dealer.total)
    return f"{reason} {_money(view) if view.rules.stakes else winner}".strip()


def badge(view: RoundView, hand: HandView) -> str:
    if hand.outcome is None:
        return ""
    if _took_even_money(view):
        return f"Even money {words.gain(view.net)}"
    stakes = view.rules.stakes
    word = BADGES.get(hand.outcome.reason, hand.outcome.name.capitalize())
    return f"{word} {words.gain(hand.outcome.net)}" if stakes and hand.outcome.net else word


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


def recent(result: Result, ties_push: bool) -> str:
    return "push" if result is Result.TIE and ties_push else result.value


def _took_even_money(view: RoundView) -> bool:
    return view.insurance > 0 and words.is_even_money(view.decision)


def _situation(view: RoundView) -> str:
    text = words.situation(view)
    return f"You have {text}" if text[0].isdigit() else words.sentence(text)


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


def _split_result(view: RoundView) -> str:
    if view.dealer.is_natural and view.rules.natural_takes_one_bet:
        return "Dealer has blackjack, which takes only the opening bet."
    if all(hand.total > 21 for hand in view.hands):
        return "Every hand busts."
    dealer = "busts with" if view.dealer.total > 21 else "has"
    nets = (hand.outcome.net for hand in view.hands if hand.outcome)
    hands = ", ".join(f"hand {n} {_verb(net)}" for n, net in enumerate(nets, 1))
    return f"Dealer {dealer} {words.total(view.dealer)}. {words.sentence(hands)}."


def _money(view: RoundView) -> str:
    several = view.insurance or len(view.hands) > 1
    insurance = f"Insurance {_verb(view.insurance_net)}. " if view.insurance else ""
    if not view.net:
        return insurance + ("You break even." if several else "Your bet is returned.")
    verb = "win" if view.net > 0 else "lose"
    return f"{insurance}You {verb} {words.chips(abs(view.net))}{' in all' if several else ''}."


def _verb(net: int) -> str:
    return f"{'wins' if net > 0 else 'loses'} {words.amount(abs(net))}" if net else "pushes"
