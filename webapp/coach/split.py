"""The value of a split: split again whenever allowed, and play each new hand as the same cards
would best be played had there been no split.

With the play so fixed, the order of the hands makes no difference, and the whole split follows
from the value of one hand with a few more of the pair's cards gone.
"""

from functools import cache

import numpy as np

from ..game.cards import ACE, VALUES, score
from ..game.moves import Move
from .dealer import finishes, peek_chance, standing
from .draws import COUNTS, ONE_CARD, ONE_MORE, Chances, Floats, Ints, count_orders, totals
from .plan import TIE, Plan


def split_value(plan: Plan, hands: int, waiting: int, spare_bets: int) -> float:
    """What splitting adds to the `waiting` hands' value. `plan` is for one card of the pair.

    Short of chips, resplits and doubles compete for the spare bets. That is not followed: each is
    allowed as if the other took none.
    """
    rules, pair = plan.rules, plan.hand[0]
    splits = min(rules.max_hands - hands, spare_bets)
    if pair == ACE and not rules.resplit_aces:
        splits = 1
    weights = _resplits(waiting + 2, splits - 1) - _resplits(waiting, splits)

    steps = np.arange(len(np.trim_zeros(weights, "b")) + 1)
    shoes = np.maximum(plan.shoe - (steps[:, None] + 1) * ONE_CARD[pair - 1], 0)
    by_second_card = one_hand(plan, shoes, may_double=spare_bets > 1)
    any_card, paired = by_second_card.sum(axis=1), by_second_card[:, pair - 1]
    all_pairs = np.cumprod([1, *(shoes[:, pair - 1] / shoes.sum(axis=1))])
    # A resplit trades one hand that drew the pair's card for two that have yet to draw.
    gain = 2 * all_pairs[1:-1] * any_card[1:] - all_pairs[:-2] * paired[:-1]
    value = 2 * any_card[0] + weights[: len(gain)] @ gain
    return float(value / (1 - peek_chance(rules, plan.dealer, shoes[0])))


def one_hand(plan: Plan, shoes: Ints, may_double: bool) -> Floats:
    """For each shoe and second card: the value of one split hand, times the chance of that card
    and of the round getting past the peek."""
    endings, stakes = _endings(plan, may_double)
    ends_here = endings.sum(axis=1) > 0
    chances = Chances(ends_here)
    draws, chance = chances.draws, chances(shoes).T
    shoe, draw = (chance * ends_here[draws]).nonzero()
    total = totals(plan.hand, plan.rules.soft_aces)[0][draws[draw]]
    finish = finishes(plan.rules, plan.dealer, shoes[shoe] - COUNTS[draws[draw]])
    # Count every stake as lost, and pay it back with the result wherever the hand does not bust.
    returned = np.zeros_like(chance)
    returned[shoe, draw] = 1 + standing(plan.rules, total, finish)
    played = 1 - peek_chance(plan.rules, plan.dealer, shoes[:, None] - ONE_CARD)
    staked = stakes * played * shoes / shoes.sum(axis=1, keepdims=True)
    values: Floats = (chance * returned) @ endings[draws] - staked
    return values


def _endings(plan: Plan, may_double: bool) -> tuple[Floats, Floats]:
    """For each draw and second card, the stake times the orders in which the hand ends there;
    and the stake for each second card."""
    rules, pair = plan.rules, plan.hand[0]
    total, _ = totals(plan.hand, rules.soft_aces)
    hits = (plan.hit > plan.stand + TIE) & (total < 21) & (pair != ACE)
    played, doubled = np.zeros((2, len(total), len(VALUES)))
    stakes = np.ones(len(VALUES))
    for column, draw in enumerate(ONE_MORE[0]):
        if may_double and rules.double_after_split and would_double(plan, column + 1):
            stakes[column] = 2
            doubled[ONE_MORE[draw][ONE_MORE[draw] < len(total)], column] = 2
        else:
            played[draw, column] = 1
    return count_orders(plan.hand, played, hits) * ~hits[:, None] + doubled, stakes


def would_double(plan: Plan, second: int) -> bool:
    total, soft = score((*plan.hand, second), plan.rules.soft_aces)
    if plan.hand == (ACE,) or total == 21 or not plan.rules.doubles(total, soft):
        return False
    values = plan.after(second).values()
    return values[Move.DOUBLE] > max(values[Move.HIT], values[Move.STAND]) + TIE


@cache
def _resplits(open_hands: int, splits: int) -> Floats:
    """The expected number of chances to resplit, as a polynomial in t, "a pair's card is drawn".

    Cards leave the shoe, so t to the power of n stands for n such cards in a row.
    """
    weights = np.zeros(5)
    if open_hands and splits:
        pair, other = _resplits(open_hands + 1, splits - 1), _resplits(open_hands - 1, splits)
        weights[0] = 1
        weights += other + np.roll(pair - other, 1)  # t * pair + (1 - t) * other
    return weights
