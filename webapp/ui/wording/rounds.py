"""What a round asks of the player, and how it came out."""

from ...game.outcome import Cause, Result
from ...game.round import Phase
from ...game.visible import HandView, RoundView
from . import words

# Why a hand ended, and then what follows at a table without stakes.
RESULTS = {
    Cause.SURRENDER: ("You surrender.", ""),
    Cause.BUST: ("You bust with {you}.", "Dealer wins."),
    Cause.BOTH_NATURALS: ("You both have blackjack.", "Push: nobody wins."),
    Cause.NATURAL: ("Blackjack!", "You win."),
    Cause.DEALER_NATURAL: ("Dealer has blackjack.", "Dealer wins."),
    Cause.DEALER_BUST: ("Dealer busts with {dealer}.", "You win."),
    Cause.HIGHER: ("You win, {you} to {dealer}.", ""),
    Cause.LOWER: ("Dealer wins, {dealer} to {you}.", ""),
    Cause.PUSH: ("Push, {you} each.", "Nobody wins."),
    Cause.LOST_TIE: ("A tie at {you}.", "Dealer wins ties."),
}
WITHOUT_TOTALS = {
    Cause.BUST: "You bust.",
    Cause.DEALER_BUST: "Dealer busts.",
    Cause.HIGHER: "You beat the dealer.",
    Cause.LOWER: "Dealer wins.",
    Cause.PUSH: "Push.",
}
HANDS_TOLD_ONE_BY_ONE = 4
BADGES = {
    Cause.NATURAL: "Blackjack",
    Cause.SURRENDER: "Surrender",
    Cause.BUST: "Bust",
    Cause.LOST_TIE: "Tie",
    Cause.RETURNED: "Returned",
}


def hand_name(view: RoundView, place: int) -> str:
    """ "2"; or for the hands of a split among several spots, "2a" and "2b"."""
    if view.spots == 1:
        return str(place + 1)
    spot = view.hands[place].spot
    together = [other for other, hand in enumerate(view.hands) if hand.spot == spot]
    return f"{spot}{'abcd'[together.index(place)] if together[1:] else ''}"


def others_hand(hand: HandView) -> str:
    """For a narrow seat."""
    if hand.surrendered:
        return "gave up"
    return "bust" if hand.total > 21 else "21!" if hand.is_natural else str(hand.total)


def question(view: RoundView, with_totals: bool = True) -> str:
    if view.phase is Phase.INSURANCE:
        asked = _insurance_question(view)
    elif len(view.hands) == 1:
        asked = f"{what_you_have(view)}." if with_totals else "Your move."
    else:
        asked = f"{words.situation(view)}." if with_totals else "your move."
    if len(view.hands) == 1:
        return asked
    among = len(view.hands) if view.spots == 1 else view.spots
    return f"Hand {hand_name(view, view.active)} of {among}: {asked}"


def result(view: RoundView, with_totals: bool = True) -> str:
    if not view.hands:
        return f"You sat this round out. {_dealers_hand(view, with_totals)}".strip()
    outcome = view.hand.outcome
    if len(view.hands) > 1 or outcome is None or _came_back(view):
        return f"{_several_hands(view, with_totals)} {_money(view)}".strip()
    if view.took_even_money(view.hand):
        return f"Blackjack! You took even money, and win {words.chips(view.net)}."
    cause, winner = RESULTS[outcome.cause]
    if not with_totals:
        cause = WITHOUT_TOTALS.get(outcome.cause, cause)
    cause = cause.format(you=view.hand.total, dealer=view.dealer.total)
    return f"{cause} {_money(view) if view.rules.stakes else winner}".strip()


def badge(view: RoundView, hand: HandView) -> str:
    if hand.outcome is None:
        return ""
    if view.took_even_money(hand):
        return f"Even money {words.gain(view.bet)}"
    stakes = view.rules.stakes
    word = BADGES.get(hand.outcome.cause, hand.outcome.name.capitalize())
    return f"{word} {words.gain(hand.outcome.net)}" if stakes and hand.outcome.net else word


def recent(result: Result, ties_push: bool) -> str:
    return "push" if result is Result.TIE and ties_push else result.value


def what_you_have(view: RoundView) -> str:
    text = words.situation(view)
    return f"You have {text}" if text[0].isdigit() else words.sentence(text)


def _insurance_question(view: RoundView) -> str:
    if words.is_even_money(view.decision):
        return "Blackjack, but the dealer shows an ace. Take even money, a sure 1 to 1?"
    price = words.chips(view.bet // 2) if view.bet else "half your bet"
    return f"The dealer shows an ace. Insure against a blackjack for {price}?"


def _came_back(view: RoundView) -> int:
    """The bets added by doubling and splitting, which a dealer's natural did not take."""
    if not (view.dealer.is_natural and view.rules.natural_takes_one_bet):
        return 0
    return sum(hand.stake for hand in view.hands) - view.spots * view.bet


def _dealers_hand(view: RoundView, with_totals: bool) -> str:
    is_bust = view.dealer.total > 21
    if with_totals or view.dealer.is_natural:
        return f"Dealer {'busts with' if is_bust else 'has'} {words.total(view.dealer)}."
    return "Dealer busts." if is_bust else ""


def _several_hands(view: RoundView, with_totals: bool) -> str:
    if back := _came_back(view):
        takes = f"takes only the opening {'bet' if view.spots == 1 else 'bets'}"
        return f"Dealer has blackjack, which {takes}: the other {words.amount(back)} comes back."
    if all(hand.total > 21 for hand in view.hands):
        return "Every hand busts."
    if len(view.hands) > HANDS_TOLD_ONE_BY_ONE:
        return _dealers_hand(view, with_totals)
    hands = ", ".join(
        f"hand {hand_name(view, place)} "
        + _verb(view.bet if view.took_even_money(hand) else hand.outcome.net)
        for place, hand in enumerate(view.hands)
        if hand.outcome
    )
    return f"{_dealers_hand(view, with_totals)} {words.sentence(hands)}."


def _money(view: RoundView) -> str:
    insured = [found.net for found in view.insured if not found.is_even_money]
    several = insured or len(view.hands) > 1
    insurance = f"Insurance {_verb(sum(insured))}. " if insured else ""
    if not view.net:
        return insurance + ("You break even." if several else "Your bet is returned.")
    verb = "win" if view.net > 0 else "lose"
    return f"{insurance}You {verb} {words.chips(abs(view.net))}{' in all' if several else ''}."


def _verb(net: int) -> str:
    return f"{'wins' if net > 0 else 'loses'} {words.amount(abs(net))}" if net else "pushes"
