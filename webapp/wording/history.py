"""A past round told card by card, its receipt, and what a history adds up to."""

from datetime import UTC, datetime
from itertools import count

from ..game.cards import score
from ..game.outcome import Reason
from ..game.rules import Deal
from ..game.view import HandView, RoundView
from ..progress import MOVES_PER_STEP, Progress, Shares
from . import words
from .table import recent


def when(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M:%S}"


def ranks(hand: HandView) -> str:
    return " ".join(words.rank(card.rank) for card in hand.face_up)


def result(view: RoundView) -> str:
    word = recent(view.result, view.rules.ties_push).capitalize() if view.result else ""
    return f"{word} {words.gain(view.net)}" if view.rules.stakes and view.net else word


def cards_dealt(view: RoundView) -> list[str]:
    """The cards that came to light with the deal or with the last move, in order."""
    dealer, lines = view.dealer, []
    if view.last_move is None:
        ours, theirs = count(), count()
        for step in view.rules.deal_order:
            if step is Deal.PLAYER:
                lines.append(_one_card(view, "You get", view.hand, next(ours)))
            else:
                lines.append(_one_card(view, "The dealer gets", dealer, next(theirs)))
        dealer = dealer._replace(older_cards=next(theirs))
    else:
        for number, hand in enumerate(view.hands, 1):
            who = f"Hand {number} gets" if len(view.hands) > 1 else "You get"
            new = range(hand.older_cards, len(hand.cards))
            lines += [_one_card(view, who, hand, place) for place in new]
    if turned := dealer.face_up[: dealer.turned_cards]:
        cards = words.listed(f"the {words.card(card)}" for card in turned)
        lines.append(f"The dealer turns up {cards}, making {_total(view, dealer, 2)}.")
    new = range(dealer.older_cards, len(dealer.cards))
    return lines + [_one_card(view, "The dealer gets", dealer, place) for place in new]


def receipt(view: RoundView) -> list[tuple[str, int]]:
    """Every chip that left the player or came back."""
    paid, returned = [("Bet", -view.bet)], []
    if view.insurance:
        paid.append(("Insurance", -view.insurance))
    paid += [("Split", -view.bet)] * (len(view.hands) - 1)
    for number, hand in enumerate(view.hands, 1):
        name = f"Hand {number}" if len(view.hands) > 1 else "Your hand"
        paid += [(f"{name} doubled", -view.bet)] * (hand.stake > view.bet)
        if hand.outcome:
            how = "surrendered" if hand.outcome.reason is Reason.SURRENDER else hand.outcome.name
            returned.append((f"{name} ({how}) returns", hand.stake + hand.outcome.net))
    if view.insurance:
        returned.append(("Insurance returns", view.insurance + view.insurance_net))
    return paid + returned


def luck_or_skill(net: int, shares: Shares) -> str:
    standing = f"{'up' if net > 0 else 'down'} {words.chips(abs(net))}" if net else "level"
    edge = _effect("The house edge", shares.edge)
    mistakes = _effect("mistakes", shares.mistakes)
    return f"You are {standing}. {edge}, {mistakes}, and {_effect('luck', shares.luck)}."


def trend(progress: Progress) -> str:
    if len(progress.trend) < 2:
        return f"A trend appears once you have made {2 * MOVES_PER_STEP} moves here."
    first, last = progress.trend[0], progress.trend[-1]
    return (
        f"From {words.percent(first.share_right)} in your first {words.count(first.last, 'round')} "
        f"to {words.percent(last.share_right)} in the last {last.last - last.first + 1:,}."
    )


def _effect(cause: str, hundredths: int) -> str:
    size = words.amount(abs(hundredths)) if hundredths else "nothing"
    return f"{cause} {'gave' if hundredths > 0 else 'cost'} you {size}"


def _one_card(view: RoundView, who: str, hand: HandView, place: int) -> str:
    card = hand.cards[place]
    if card is None:
        return f"{who} a card face down."
    making = place > 0 and None not in hand.cards
    return f"{who} the {words.card(card)}{f', making {_total(view, hand, place + 1)}' * making}."


def _total(view: RoundView, hand: HandView, cards: int) -> str:
    total, soft = score([card.value for card in hand.face_up[:cards]], view.rules.soft_aces)
    return f"{'soft ' * soft}{total}"
