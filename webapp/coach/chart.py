"""Basic strategy and the house edge, worked out from a full shoe."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..game.cards import CARDS, full_shoe, rank_of, without
from ..game.moves import Move, legal, options
from ..game.players import Hand
from ..game.rules import Rules
from ..game.view import Decision
from .cells import ACE_AND_TEN, Opening, cell_openings, openings
from .dealer import peek_chance
from .odds import Values, best_move, natural_value, plan_values
from .plan import Plan, make_plan
from .queue import Queue

LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


class Chart(NamedTuple):
    moves: dict[str, str]  # "H16:T": "Rh"
    edge: float  # the share of each opening bet that the house keeps
    examples: dict[str, Opening]  # for each cell, a likely deal that is played as the cell says
    by_urgency: list[str]  # the cells, those where a beginner loses most first


@lru_cache(maxsize=64)
def chart(rules: Rules) -> Chart:
    """Raises Busy when too many other new charts are waiting."""
    return NEW_CHARTS.wait_for(rules)


def _work_out(rules: Rules) -> Chart:
    values = {cell: cell_values(rules, cell) for cell in cell_openings(rules)}
    examples = {cell: _example(rules, cell) for cell in values}
    edge = -sum(deal.chance * _opening_value(rules, deal) for deal in openings(rules))
    urgency = {cell: _urgency(rules, cell, found) for cell, found in values.items()}
    moves = {cell: _code(found) for cell, found in values.items()}
    return Chart(moves, edge, examples, sorted(urgency, key=urgency.__getitem__, reverse=True))


NEW_CHARTS = Queue(_work_out, places=8)


@lru_cache(maxsize=1024)  # room for every rule set: one player's history may need many
def house_edge(rules: Rules) -> float:
    return chart(rules).edge


@lru_cache(maxsize=4096)
def cell_values(rules: Rules, cell: str) -> Values:
    deals = cell_openings(rules)[cell]
    values = [opening_values(rules, deal.hand, deal.dealer) for deal in deals]
    whole = sum(deal.chance for deal in deals)
    return {
        move: sum(d.chance * v[move] for d, v in zip(deals, values, strict=True)) / whole
        for move in values[0]
    }


@lru_cache(maxsize=4096)
def opening_values(rules: Rules, hand: tuple[int, ...], dealer: tuple[int, ...]) -> Values:
    moves = legal(options(_hand_of(rules, hand)))
    unseen = without(full_shoe(rules.decks), hand + dealer)
    return plan_values(_column(rules, dealer), Decision(rules, hand, dealer, unseen, moves))


@lru_cache(maxsize=64)
def _column(rules: Rules, dealer: tuple[int, ...]) -> Plan:
    """One plan for a hand with no cards yet holds every hand's plan against this dealer."""
    return make_plan(rules, (), dealer, without(full_shoe(rules.decks), dealer))[0]


def _opening_value(rules: Rules, deal: Opening) -> float:
    unseen = without(full_shoe(rules.decks), deal.hand + deal.dealer)
    if rules.naturals and deal.hand == ACE_AND_TEN:
        return natural_value(rules, deal.dealer, unseen)
    peek = float(peek_chance(rules, deal.dealer, np.array(unseen)))
    return (1 - peek) * max(opening_values(rules, deal.hand, deal.dealer).values()) - peek


def _example(rules: Rules, cell: str) -> Opening:
    best = best_move(cell_values(rules, cell))
    deals = sorted(cell_openings(rules)[cell], key=lambda deal: -deal.chance)
    typical = (d for d in deals if best_move(opening_values(rules, d.hand, d.dealer)) is best)
    return next(typical, deals[0])


def _code(values: Values) -> str:
    """The best move's letter; after a double or surrender, what to do where it is not allowed."""
    best, sometimes = best_move(values), (Move.DOUBLE, Move.SURRENDER)
    if best not in sometimes:
        return LETTERS[best]
    otherwise = best_move({move: v for move, v in values.items() if move not in sometimes})
    return LETTERS[best] + LETTERS[otherwise].lower()


def _urgency(rules: Rules, cell: str, values: Values) -> tuple[float, float]:
    """How often the cell comes up, times what two beginners' habits lose there: playing as the
    dealer does, and never risking a bust. Where both are right, just how often it comes up."""
    deals = cell_openings(rules)[cell]
    hand = _hand_of(rules, deals[0].hand)
    habits = [Move.HIT if hit else Move.STAND for hit in (hand.total < 17, hand.total < 12)]
    chance = sum(deal.chance for deal in deals)
    return chance * sum(max(values.values()) - values[habit] for habit in habits), chance


def _hand_of(rules: Rules, values: tuple[int, ...]) -> Hand:
    return Hand(rules, [CARDS[rank_of(value) + "S"] for value in values])
