"""A hand to ask about: "10 6", "T,6", "JK", "Kh Qs", "K♠ 10♥"."""

import re
from collections import Counter
from collections.abc import Mapping

from ..coach.odds import is_too_thin, natural_is_certain
from ..game.cards import CARDS, RANKS, SUITS, Card
from ..game.rules import Rules
from ..game.view import RoundView, imagine
from . import Refused, quoted, tidy

LONGEST = 2000
FIELDS = ("player", "dealer", "seen")
SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2)
CARD = re.compile(rf"(10|[{RANKS}])([{SUITS}]?)")
NAMES = ["aces", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines"]
PLURALS = dict(zip(RANKS, [*NAMES, "tens", "jacks", "queens", "kings"], strict=True))
WORDS = {"ACE": "A", "TEN": "T", "JACK": "J", "QUEEN": "Q", "KING": "K"}


def read_situation(fields: Mapping[str, str], rules: Rules) -> RoundView:
    typed = {field: _read_names(field, fields.get(field, "")) for field in FIELDS}
    if len(typed["player"]) < 2:
        raise Refused("player", "Enter at least two cards for your hand, like 10 6.")
    if rules.second_turn and len(typed["dealer"]) not in (0, 2):
        raise Refused("dealer", "Enter both the dealer's cards, or none before they are turned up.")
    if not rules.second_turn and len(typed["dealer"]) != 1:
        raise Refused("dealer", "Enter one card for the dealer: the one that is face up.")
    _check_supply(typed, rules.decks)
    player, dealer, seen = _give_suits(typed)
    view = imagine(rules, player, dealer, seen)
    if view.hand.total > 21:
        raise Refused("player", f"That hand is bust: it adds up to {view.hand.total}.")
    if is_too_thin(view.decision):
        left = sum(view.unseen)
        raise Refused("seen", f"Too few cards are left in the shoe ({left}) to finish the round.")
    if natural_is_certain(view.decision):
        raise Refused("seen", "Every card left gives the dealer a blackjack, so no move is made.")
    return view


def _read_names(field: str, typed: str) -> list[str]:
    """Each card as its rank, and its suit if one was given."""
    if len(typed) > LONGEST:
        raise Refused(field, f"That list is too long. The limit is {LONGEST:,} characters.")
    names = []
    for word in re.findall(r"[^\s,;+/&.、-]+", re.sub(r" (?=[♠-♧])", "", tidy(typed))):
        text = WORDS.get(word.upper()) or word.upper().translate(SYMBOLS)
        if CARD.sub("", text):
            raise Refused(field, f"{quoted(word)} is not a card. Use A, 2 to 10, J, Q and K.")
        names += [rank.replace("10", "T") + suit for rank, suit in CARD.findall(text)]
    return names


def _check_supply(typed: dict[str, list[str]], decks: int) -> None:
    shoe = "One deck has" if decks == 1 else f"{decks} decks have"
    used: Counter[str] = Counter()
    for field, names in typed.items():
        for name in names:
            for kind, in_a_deck in _kinds(name).items():
                used[kind] += 1
                if used[kind] > in_a_deck * decks:
                    raise Refused(field, f"{shoe} only {in_a_deck * decks} {kind}.")


def _kinds(name: str) -> dict[str, int]:
    """Each kind that this card is of, and how many of the kind a deck has."""
    kinds = {}
    if name in CARDS:
        kinds[f"of the card {name}"] = 1
    if name != "T":  # a bare T or 10 stands for any card worth ten
        kinds[PLURALS[name[0]]] = 4
    if name[0] in "TJQK":
        kinds["cards worth ten"] = 16
    return kinds


def _give_suits(typed: dict[str, list[str]]) -> list[list[Card]]:
    """Suits change no odds. Where none was given, pick the least used, for the picture."""
    used = Counter(name for names in typed.values() for name in names)

    def card(name: str) -> Card:
        if name not in CARDS:
            turn = used.total() % len(SUITS)
            name = min((name + suit for suit in SUITS[turn:] + SUITS[:turn]), key=used.__getitem__)
            used[name] += 1
        return CARDS[name]

    return [[card(name) for name in names] for names in typed.values()]
