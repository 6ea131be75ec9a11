"""A table's rules in words: on the felt, in the form, and for someone who has never played."""

from typing import NamedTuple

from ..game.rules import MAX_BET, Rules
from . import words


class Field(NamedTuple):
    label: str
    help: str


RULE_FIELDS = {
    "decks": Field("Decks", "How many are shuffled together. Fewer is better for you."),
    "soft_17": Field(
        "Dealer on soft 17", "A 17 with an ace counted as 11. Standing is better for you."
    ),
    "blackjack_pays": Field("Blackjack pays", "On a bet of 10, 3:2 pays 15 and 6:5 only 12."),
    "double_on": Field("Double on", "Any first two cards, or only these hard totals."),
    "double_after_split": Field("Double after split", "Whether a split hand may be doubled."),
    "resplit_aces": Field("Resplit aces", "Whether a split ace that gets an ace may split again."),
    "surrender": Field("Surrender", "Give up your first two cards and lose only half the bet."),
    "hole_card": Field(
        "Hole card",
        "With none, the dealer's blackjack shows only after you play, and takes doubles and "
        "splits too. It turns surrender off.",
    ),
}
PRESET_NAMES = {
    "six-deck": "Six-deck shoe",
    "double-deck": "Double deck",
    "single-deck": "Single deck 6:5",
    "european": "European",
}


def headline(rules: Rules) -> str:
    if rules.stakes:
        return "Blackjack pays {} to {}".format(*rules.blackjack_pays)
    return "Blackjack wins at once" if rules.naturals else "Dealer wins ties"


def small_print(rules: Rules) -> list[str]:
    if not rules.soft_aces:
        return ["Aces count 1", "Dealer stands on 17"]
    dealer = "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on all 17s"
    if not rules.stakes:
        return [dealer, "Ties push"]
    return [
        words.count(rules.decks, "deck"),
        dealer,
        "Double any two" if rules.double_on == "any" else f"Double {rules.double_on}",
        "Double after split" if rules.double_after_split else "No double after split",
        *["Resplit aces"] * rules.resplit_aces,
        "Surrender" if rules.surrender else "No surrender",
        *["No hole card"] * (not rules.hole_card),
    ]


def summary(rules: Rules) -> str:
    first, *rest = [*small_print(rules), headline(rules)]
    return ", ".join([first, *(part.lower() for part in rest)])


def edge(share: float) -> str:
    verb = "lose" if share > 0 else "win"
    return f"With perfect play you {verb} {abs(share) * 100:.2f} of every 100 you bet, on average."


def how_to_play(rules: Rules) -> list[str]:
    ace = "An ace counts 1."
    if rules.soft_aces:
        ace = "An ace counts 11 (a “soft” total), or 1 if 11 would take you over."
    lines = [
        "Get closer to 21 than the dealer. Over 21 is a bust, and loses at once.",
        f"Number cards count as shown; jack, queen and king count 10. {ace}",
    ]
    if rules.second_turn:
        lines += [
            "Both the dealer's cards start face down. Hit to take a card, and Stop to see them.",
            "Then you may Hit again. Stay ends your turn.",
        ]
    else:
        lines.append("Hit takes another card. Stand ends your turn, and so does reaching 21.")
    soft_17 = ", and draws again on a soft 17" * (rules.soft_aces and rules.hits_soft_17)
    tie = "are a push: nobody wins" if rules.ties_push else "are a tie, which the dealer wins"
    lines.append(f"The dealer then draws to 17 or more{soft_17}. Equal totals {tie}.")
    if rules.naturals:
        lines.append(
            "An ace and a card worth 10 as the first two are a blackjack. It beats any other "
            "hand, yours or the dealer's."
        )
    return lines + (_betting(rules) if rules.stakes else [])


def _betting(rules: Rules) -> list[str]:
    pays = "{} to {}".format(*rules.blackjack_pays)
    peek = "The dealer checks for a blackjack before you play, so it takes only your first bet."
    no_peek = "The dealer's second card comes after you play, so a blackjack takes every bet."
    return [
        f"Bet 1 to {words.amount(MAX_BET)} play chips. A win pays 1 to 1, a blackjack {pays}.",
        "Double doubles the bet on your first two cards, for exactly one more card.",
        "Split makes two hands of a pair, for a second bet, up to four hands. Split aces get one "
        "card each.",
        *["Surrender, as your first move, gives up the hand for half the bet."] * rules.surrender,
        "Insurance is offered when the dealer shows an ace. It costs half the bet, and pays 2 to 1 "
        "if the dealer has a blackjack.",
        peek if rules.hole_card else no_peek,
    ]
