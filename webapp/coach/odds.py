"""What each legal move is worth, from what the player has seen."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from ..game.cards import ACE, TEN, VALUES, Counts, without
from ..game.moves import Move
from ..game.rules import Rules
from ..game.view import Decision
from .dealer import finishes, natural_chance, peek_chance
from .draws import ONE_CARD, Floats
from .plan import TIE, Plan, make_plan, solve
from .split import split_value

TWO_CARDS = list(combinations_with_replacement(VALUES, 2))

# Of equal moves, the first of these is best: it is the least trouble.
PREFERENCE = [Move.STAND, Move.HIT, Move.DECLINE, *Move]

Values = dict[Move, float]


class Odds(NamedTuple):
    values: Values
    bust: float  # the player's, on the next card
    dealer_totals: dict[int, float]
    dealer_natural: float
    dealer_bust: float
    is_exact: bool


@lru_cache(maxsize=2048)
def odds(decision: Decision) -> Odds:
    rules, dealer, shoe = decision.rules, decision.dealer, np.array(decision.unseen)
    values, finish = _work_out(decision)
    *totals, natural = finish.tolist()
    next_card, played = shoe / sum(decision.unseen), 1.0
    if natural and rules.peeks and not decision.is_insurance:
        played, natural = 1 - natural, 0.0
        next_card *= 1 - peek_chance(rules, dealer, shoe - ONE_CARD)
    return Odds(
        values,
        bust=sum(next_card.tolist()[21 - sum(decision.hand) :]) / played,
        dealer_totals={total: chance / played for total, chance in enumerate(totals, 17)},
        dealer_natural=natural,
        dealer_bust=max(1 - (sum(totals) + natural) / played, 0),
        is_exact=not _split_may_run_short(decision),
    )


def best_move(values: Values) -> Move:
    best = max(values.values())
    return next(move for move in PREFERENCE if values.get(move, -np.inf) >= best - TIE)


def plan_values(plan: Plan, decision: Decision) -> Values:
    """The legal moves' values, from a plan for the first few of the hand's cards."""
    values = {Move.SURRENDER: -0.5}
    for value in decision.hand[len(plan.hand) :]:
        if plan.hand and Move.SPLIT in decision.legal:
            table = decision.hands, decision.hands_waiting, decision.spare_bets
            values[Move.SPLIT] = split_value(plan, *table)
        plan = plan.after(value)
    values |= plan.values()
    return {move: values[move] for move in decision.legal}


def natural_value(rules: Rules, dealer: tuple[int, ...], unseen: Counts) -> float:
    """What the player's natural is worth, before any peek."""
    pays, to = rules.blackjack_pays
    return pays / to * (1 - float(natural_chance(rules, dealer, np.array(unseen))))


def chance_of(cards: tuple[int, ...], shoe: Counts) -> float:
    """The chance that the next card, or two, have these values in either order."""
    chance = float(len(set(cards)))
    for place, value in enumerate(cards):
        chance *= max(shoe[value - 1] - cards[:place].count(value), 0) / (sum(shoe) - place)
    return chance


def is_too_thin(decision: Decision) -> bool:
    """Whether the unseen cards could run out before the round is over."""
    player = 21 - sum(decision.hand)
    if Move.SPLIT in decision.legal:
        pair = decision.hand[0]
        resplits = decision.unseen[pair - 1] if pair != ACE or decision.rules.resplit_aces else 0
        player += (30 if pair != ACE else 11) * (min(2 + resplits, decision.rules.max_hands) - 1)
    dealer = max(16 - sum(decision.dealer), 10) if decision.dealer else 20
    if sum(decision.dealer) > 16:
        dealer = 0
    pips = sum(value * count for value, count in zip(VALUES, decision.unseen, strict=True))
    return pips <= player + dealer


def natural_is_certain(decision: Decision) -> bool:
    return bool(peek_chance(decision.rules, decision.dealer, np.array(decision.unseen)) == 1)


def _work_out(decision: Decision) -> tuple[Values, Floats]:
    """The legal moves' values, and the dealer's finishes before any peek."""
    rules, hand, dealer, unseen = decision[:4]
    if decision.is_insurance:
        values = {Move.INSURE: (3 * unseen[TEN - 1] / sum(unseen) - 1) / 2, Move.DECLINE: 0.0}
    elif decision.is_natural:
        played = 1 - float(peek_chance(rules, dealer, np.array(unseen)))
        values = {Move.STAND: natural_value(rules, dealer, unseen) / played}
    elif not dealer:
        values = _before_reveal(decision)
    elif Move.SPLIT in decision.legal:
        # Split hands are played as if the pair's other card were still in the shoe.
        shoe = tuple(unseen + ONE_CARD[hand[0] - 1])
        values = plan_values(make_plan(rules, hand[:1], dealer, shoe)[0], decision)
    else:
        plan, finish = make_plan(rules, hand, dealer, unseen)
        return plan_values(plan, decision), finish
    return values, finishes(rules, dealer, np.array([unseen]))[0]


def _before_reveal(decision: Decision) -> Values:
    """Stop is the better move against each pair that the dealer may hold; Hit is a hit regardless.

    A second blind hit need not be weighed: stopping first and then hitting does as well.
    """
    pairs_by_total = defaultdict(list)
    for pair in TWO_CARDS:
        if chance := chance_of(pair, decision.unseen):
            pairs_by_total[sum(pair)].append((pair, chance))
    stop = blind_hit = 0.0
    for group in pairs_by_total.values():
        pairs, chances = zip(*group, strict=True)
        shoes = np.array([without(decision.unseen, pair) for pair in pairs])
        stand, hit, _ = solve(decision.rules, decision.hand, pairs[0], shoes)
        stop += float(np.maximum(stand[:, 0], hit[:, 0]) @ chances)
        blind_hit += float(hit[:, 0] @ chances)
    return {Move.HIT: blind_hit, Move.STAND: stop}


def _split_may_run_short(decision: Decision) -> bool:
    rules = decision.rules
    if Move.SPLIT not in decision.legal or decision.hand[0] == ACE or not rules.double_after_split:
        return False
    splits = rules.max_hands - decision.hands
    most_needed = splits + decision.hands_waiting + 1 + splits
    return decision.spare_bets < most_needed and (
        decision.spare_bets > 1 or decision.hands_waiting > 0
    )
