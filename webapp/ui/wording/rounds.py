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
BADGES = {
    Cause.NATURAL: "Blackjack",
    Cause.SURRENDER: "Surrender",
    Cause.BUST: "Bust",
    Cause.LOST_TIE: "Tie",
    Cause.RETURNED: "Returned",
}


def question(view: RoundView) -> str:
    if view.phase is not Phase.INSURANCE:
        if len(view.hands) > 1:
            return f"Hand {view.active + 1} of {len(view.hands)}: {words.situation(view)}."
        return f"{what_you_have(view)}."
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
    cause, winner = RESULTS[outcome.cause]
    cause = cause.format(you=view.hand.total, dealer=view.dealer.total)
    return f"{cause} {_money(view) if view.rules.stakes else winner}".strip()


def badge(view: RoundView, hand: HandView) -> str:
    if hand.outcome is None:
        return ""
    if _took_even_money(view):
        return f"Even money {words.gain(view.net)}"
    stakes = view.rules.stakes
    word = BADGES.get(hand.outcome.cause, hand.outcome.name.capitalize())
    return f"{word} {words.gain(hand.outcome.net)}" if stakes and hand.outcome.net else word


def recent(result: Result, ties_push: bool) -> str:
    return "push" if result is Result.TIE and ties_push else result.value


def _took_even_money(view: RoundView) -> bool:
    return view.insurance > 0 and words.is_even_money(view.decision)


def what_you_have(view: RoundView) -> str:
    text = words.situation(view)
    return f"You have {text}" if text[0].isdigit() else words.sentence(text)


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
