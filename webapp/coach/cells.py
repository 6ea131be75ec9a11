"""The cells of a strategy chart, and the opening deals that each stands for."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from ..game.cards import ACE, TEN, VALUES, full_shoe, rank_of, score, without
from ..game.rules import Rules
from ..game.view import Decision
from .odds import TWO_CARDS, chance_of

INSURANCE = "insurance"
ACE_AND_TEN = (ACE, TEN)


class Opening(NamedTuple):
    hand: tuple[int, ...]
    dealer: tuple[int, ...]
    chance: float


def cell_of(rules: Rules, hand: tuple[int, ...], dealer: tuple[int, ...]) -> str:
    """ "H16:T", "S18:2" or "P8:A". With two cards showing, the dealer's total: "H16:12"."""
    total, soft = score(hand, rules.soft_aces)
    if rules.second_turn:
        return f"H{max(total, 11)}:{sum(dealer)}"
    if rules.splits and len(hand) == 2 and hand[0] == hand[1]:
        row = f"P{rank_of(hand[0])}"
    else:
        row = f"S{max(total, 13)}" if soft else f"H{min(max(total, 7), 18)}"
    return f"{row}:{rank_of(dealer[0])}"


def spot_of(decision: Decision) -> str:
    """The cell of a decision. Those that no chart shows have a name of the same kind."""
    if decision.is_insurance:
        return INSURANCE
    return cell_of(decision.rules, decision.hand, decision.dealer)


def layout(rules: Rules) -> tuple[dict[str, list[str]], list[str]]:
    """A chart's rows, by kind of hand, and its columns."""
    if rules.second_turn:
        return {"hard": [f"H{total}" for total in range(11, 21)]}, [*map(str, range(2, 21))]
    ranks = [*map(rank_of, VALUES[1:]), "A"]
    rows = {"hard": [f"H{n}" for n in range(7, 19)], "soft": [f"S{n}" for n in range(13, 21)]}
    if rules.splits:
        rows["pairs"] = [f"P{rank}" for rank in ranks]
    return rows, ranks


@lru_cache(maxsize=8)
def openings(rules: Rules) -> list[Opening]:
    """Every deal from a full shoe, as the player sees it when the chart applies."""
    shoe = full_shoe(rules.decks)
    found = []
    for dealer in TWO_CARDS if rules.second_turn else [(value,) for value in VALUES]:
        chance, left = chance_of(dealer, shoe), without(shoe, dealer)
        found += [Opening(hand, dealer, chance * chance_of(hand, left)) for hand in TWO_CARDS]
    return found


@lru_cache(maxsize=8)
def cell_openings(rules: Rules) -> dict[str, list[Opening]]:
    """The deals that each cell averages over: no pairs, unless it has nothing else."""
    cells = defaultdict(list)
    for opening in openings(rules):
        if not (rules.naturals and opening.hand == ACE_AND_TEN):
            cells[cell_of(rules, opening.hand, opening.dealer)].append(opening)
    return {
        cell: [deal for deal in deals if len(set(deal.hand)) == 2] or deals
        for cell, deals in cells.items()
    }
