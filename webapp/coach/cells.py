"""The cells of a strategy chart, and the opening deals that each stands for."""

from collections import defaultdict
from functools import lru_cache

from ..game.cards import RANKS, VALUES, fresh_composition, rank_of, score
from ..game.rules import Rules
from .openings import Opening, openings

INSURANCE = "insurance"
INSURANCE_CHANCE = 1 / len(RANKS)  # that of an ace


def total_cell(rules: Rules, hand: tuple[int, ...], dealer: tuple[int, ...]) -> str:
    """ "H16:T" or "S18:2". With two cards showing, the dealer's total: "H16:12"."""
    total, soft = score(hand, rules.soft_aces)
    if rules.second_turn:
        return f"H{max(total, 11)}:{sum(dealer)}"
    row = f"S{max(total, 13)}" if soft else f"H{min(max(total, 7), 18)}"
    return f"{row}:{rank_of(dealer[0])}"


def cell_of(rules: Rules, hand: tuple[int, ...], dealer: tuple[int, ...]) -> str:
    """Where they can be split, pairs have cells of their own: "P8:A"."""
    if rules.splits and len(hand) == 2 and hand[0] == hand[1]:
        return f"P{rank_of(hand[0])}:{rank_of(dealer[0])}"
    return total_cell(rules, hand, dealer)


def layout(rules: Rules) -> tuple[dict[str, list[str]], list[str]]:
    """A chart's rows, by kind of hand, and its columns."""
    if rules.second_turn:
        return {"hard": [f"H{total}" for total in range(11, 21)]}, [*map(str, range(2, 21))]
    ranks = [*map(rank_of, VALUES[1:]), "A"]
    rows = {"hard": [f"H{n}" for n in range(7, 19)], "soft": [f"S{n}" for n in range(13, 21)]}
    if rules.splits:
        rows["pairs"] = [f"P{rank}" for rank in ranks]
    return rows, ranks


@lru_cache(maxsize=32)
def cell_openings(rules: Rules) -> dict[str, list[Opening]]:
    """The deals that each cell averages over, likeliest first: no pairs, unless it has no other."""
    cells = defaultdict(list)
    for deal in sorted(
        openings(rules, fresh_composition(rules.decks)), key=lambda deal: -deal.chance
    ):
        if not deal.is_natural(rules):
            cells[cell_of(rules, deal.hand, deal.dealer)].append(deal)
    return {
        cell: [deal for deal in deals if len(set(deal.hand)) == 2] or deals
        for cell, deals in cells.items()
    }
