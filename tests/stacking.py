"""Stacked decks, written as the rounds that they deal."""

import random

from webapp.game.rules import Deal


class Stacker:
    """A SHUFFLE: seeded, and once `stack` is called, the next shuffle has those cards on top."""

    def __init__(self, seed=0):
        self.random, self.top, self.shuffles = random.Random(seed), [], 0

    def stack(self, cards):
        self.top = cards.split()

    def __call__(self, cards):
        self.shuffles += 1
        self.random.shuffle(cards)
        top, self.top = self.top, []
        for place, name in enumerate(top):
            # Leave alone the cards that are asked for by suit further on.
            spare = (n for n in range(place, len(cards)) if cards[n] not in top[place + 1 :])
            found = next((n for n in spare if cards[n].startswith(name)), None)
            found = cards.index(name, place) if found is None else found
            cards[place], cards[found] = cards[found], cards[place]


def deal_order(rules, player, dealer, then=""):
    """`dealer` is the up card and then the hole card; at Showdown, both cards as dealt."""
    player, dealer = player.split(), dealer.split()
    up = [] if rules.second_turn else [dealer.pop(0)]
    piles = {Deal.PLAYER: player, Deal.DEALER_UP: up, Deal.DEALER_DOWN: dealer}
    return " ".join([*(piles[step].pop(0) for step in rules.deal_order), then])
