"""Luck or skill: what a player's history at one table adds up to."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from .coach.chart import house_edge
from .game.rules import BUY_IN, TABLES, Rules, rules_from
from .store import history, spots
from .store.history import Point, Totals
from .store.sessions import Session
from .store.spots import Trouble

PLOTTED_ROUNDS = 100
TREND_STEPS = 10
MOVES_PER_STEP = 20  # a share of fewer moves than this is mostly noise


class Shares(NamedTuple):
    """Three parts of the net result, in hundredths. They add up to it exactly."""

    edge: int
    mistakes: int
    luck: int


class Stretch(NamedTuple):
    first: int
    last: int
    share_right: float


class Progress(NamedTuple):
    rules: Rules  # of the latest round
    wins: int
    losses: int
    ties: int
    decisions: int
    mistakes: int
    bets: int
    net: int
    shares: Shares | None
    points: list[Point]
    trend: list[Stretch]
    trouble: list[Trouble]  # the costliest first

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def balances(self) -> list[tuple[int, int]]:
        """After some rounds: the chips, buy-ins left out; or without stakes, the net bets."""
        return [(point.number, BUY_IN * self.rules.stakes + point.net) for point in self.points]

    @property
    def marks(self) -> dict[str, tuple[int, int]]:
        """For each cell with a mistake: how many, and its cost in thirds of the worst cell's."""
        worst = self.trouble[0].cost
        return {cell: (count, ceil(3 * (cost / worst))) for cell, count, cost in self.trouble}

    @property
    def milestones(self) -> list[tuple[int, int]]:
        """About ten of the balances, ending with the last."""
        every = ceil(len(self.points) / 11)
        return sorted(self.balances[:0:-every])


def progress(session: Session, only: str | None) -> list[Progress]:
    """For each table that has a finished round, or only one of them."""
    totals = history.totals(session)
    return [
        _at_table(session, table, played)
        for table in ([only] if only else TABLES)
        if (played := [row for row in totals if row.table_name == table])
    ]


def _at_table(session: Session, table: str, totals: list[Totals]) -> Progress:
    rounds = sum(row.wins + row.losses + row.ties for row in totals)
    numbers = {ceil(rounds * step / PLOTTED_ROUNDS) for step in range(1, PLOTTED_ROUNDS + 1)}
    points = [Point(0, 0, 0, 0), *history.points(session, table, sorted(numbers))]
    latest = history.page(session, table, mistakes_only=False, before=None, size=1)
    net = sum(row.net for row in totals)
    return Progress(
        rules=next((entry.round.rules for entry in latest if entry.round), TABLES[table]),
        wins=sum(row.wins for row in totals),
        losses=sum(row.losses for row in totals),
        ties=sum(row.ties for row in totals),
        decisions=sum(row.decisions for row in totals),
        mistakes=sum(row.mistakes for row in totals),
        bets=sum(row.bets for row in totals),
        net=net,
        shares=_shares(totals, net) if TABLES[table].stakes else None,
        points=points,
        trend=_trend(points),
        trouble=spots.trouble(session, table),
    )


def _shares(totals: list[Totals], net: int) -> Shares:
    edge = -round(sum(row.bets * house_edge(rules_from(row.rules)) for row in totals))
    mistakes = -round(sum(row.cost for row in totals))
    return Shares(edge, mistakes, net - edge - mistakes)


def _trend(points: list[Point]) -> list[Stretch]:
    steps = max(1, min(TREND_STEPS, points[-1].decisions // MOVES_PER_STEP))
    marks = [points[(len(points) - 1) * step // steps] for step in range(steps + 1)]
    return [
        Stretch(start.number + 1, end.number, 1 - (end.mistakes - start.mistakes) / moves)
        for start, end in pairwise(marks)
        if (moves := end.decisions - start.decisions)
    ]
