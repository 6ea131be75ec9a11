"""Checks of the coach that take too long for the tests."""

import random
import sys
from functools import cache, lru_cache
from math import sqrt
from multiprocessing import Pool
from statistics import median

import numpy as np
from webapp.coach.plan import make_plan

from webapp.coach.chart import house_edge
from webapp.coach.dealer import peek_chance
from webapp.coach.draws import ONE_CARD
from webapp.coach.odds import best_move, odds
from webapp.coach.split import one_hand, split_value, would_double
from webapp.game.cards import CARDS, VALUES, full_shoe, without
from webapp.game.round import Round
from webapp.game.rules import CASINO, CHIP, CLASSIC, PRESETS, SHOWDOWN
from webapp.game.view import view_round

from .measuring import report

BATCHES, ROUNDS = 20, 100_000
GAMES = {
    "Classic": CLASSIC,
    "Showdown": SHOWDOWN,
    "Casino": CASINO,
    "European, resplit aces": PRESETS["european"].choose({"resplit_aces": "yes"}),
}


@lru_cache(maxsize=300_000)
def coachs_move(decision):
    return best_move(odds(decision).values)


def play_batch(rules, seed):
    """The sum of the results and of their squares, in bets. Each round has a fresh shoe."""
    chance, shoe, total, squares = random.Random(seed), list(CARDS.values()) * rules.decks, 0, 0
    for _ in range(ROUNDS):
        round_ = Round(rules, chance.sample(shoe, 50), full_shoe(rules.decks), CHIP, 100 * CHIP)
        while not round_.is_over:
            round_.play(coachs_move(view_round(round_).decision))
        total, squares = total + round_.net / CHIP, squares + (round_.net / CHIP) ** 2
    return total, squares


def long_run():
    """the real game engine under the coach's play, against the computed edge"""
    rounds, agree = BATCHES * ROUNDS, True
    for name, rules in GAMES.items():
        with Pool() as pool:
            batches = pool.starmap(play_batch, [(rules, seed) for seed in range(BATCHES)])
        mean, square = (sum(column) / rounds for column in zip(*batches, strict=True))
        error, edge = sqrt((square - mean**2) / rounds), house_edge(rules)
        detail = f"{-mean:.3%} ± {error:.3%} in {rounds:,} rounds, against {edge:.3%}"
        report(f"{name}: standard errors apart", abs(mean + edge) / error, detail, at_most=3)
        agree &= abs(mean + edge) <= 3 * error
    if not agree:
        sys.exit(1)


def exact_split(plan, hands, waiting, spare):
    """What a split adds when chips run short, by following every hand's second card in turn."""
    pair, start = plan.hand[0], plan.shoe - ONE_CARD[plan.hand[0] - 1]
    doubles = {second: would_double(plan, second) for second in VALUES}

    @cache
    def by_second_card(shoe, can_double):
        return one_hand(plan, np.array([shoe]), can_double)[0]

    @cache
    def value(shoe, open_hands, hands, spare):
        total = 0
        for second in VALUES if open_hands else ():
            if not (chance := shoe[second - 1] / sum(shoe)):
                continue
            left = without(shoe, [second])
            if second == pair and hands < 4 and spare:
                total += chance * value(left, open_hands + 1, hands + 1, spare - 1)
            else:
                total += by_second_card(shoe, spare > 0)[second - 1]
                total += chance * value(
                    left, open_hands - 1, hands, max(spare - doubles[second], 0)
                )
        return total

    shoe = tuple(start.tolist())
    added = value(shoe, waiting + 2, hands + 1, spare - 1) - value(shoe, waiting, hands, spare)
    return added / (1 - peek_chance(plan.rules, plan.dealer, start))


def split_errors(pair, up):
    plan, _ = make_plan(CASINO, (pair,), (up,), without(full_shoe(6), [pair, up]))
    tables = [(1, 0, spare) for spare in (2, 3, 4)] + [(2, 1, 1), (2, 1, 2), (3, 2, 1), (3, 2, 2)]
    assert abs(exact_split(plan, 1, 0, 7) - split_value(plan, 1, 0, 7)) < 1e-9
    return [(abs(exact_split(plan, *t) - split_value(plan, *t)), pair, up, t) for t in tables]


def short_split():
    """the error in a split's value when chips may run short; six decks, twos to nines"""
    with Pool() as pool:
        found = pool.starmap(split_errors, [(pair, up) for pair in range(2, 10) for up in VALUES])
    errors = [error for errors in found for error in errors]
    worst, pair, up, table = max(errors)
    report(
        "median error, % of the bet", 100 * median(e[0] for e in errors), f"of {len(errors)} cases"
    )
    report(
        "worst error, % of the bet",
        100 * worst,
        f"{pair}s against {up}; hands, waiting, spare: {table}",
    )
