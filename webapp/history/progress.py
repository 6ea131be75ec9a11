"""Luck or skill: what a player's history at one table adds up to. It works out no odds."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from ..game.rules import BUY_IN, TABLES, Rules
from ..store import cells, history, totals
from ..store.cells import Mistakes
from ..store.history import Entry, RunningTotals
from ..store.sessions import Session
from ..store.totals import Totals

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
    rounds: int
    sums: Totals  # over all the rules played there
    shares: Shares | None
    points: list[RunningTotals]
    trend: list[Stretch]
    costliest: list[Mistakes]

    @property
    def share_right(self) -> float:
        return 1 - self.sums.mistakes / max(self.sums.decisions, 1)

    @property
    def rounds_not_summed(self) -> int:
        """Those whose sums were damaged."""
        return self.rounds - self.sums.rounds

    @property
    def balances(self) -> list[tuple[int, int]]:
        """After some rounds: the chips, buy-ins left out; or without stakes, the net bets."""
        start = BUY_IN if self.rules.stakes else 0
        return [(point.number, start + point.net_so_far) for point in self.points]

    @property
    def milestones(self) -> list[tuple[int, int]]:
        """About ten of the balances, ending with the last."""
        every = ceil(len(self.points) / 11)
        return sorted(self.balances[:0:-every])


def progress(session: Session, only: str | None) -> list[Progress]:
    """For each table that has a finished round, or only one of them."""
    sums = totals.by_table(session)
    return [
        _at_table(session, latest, sums.get(table, []))
        for table in ([only] if only else TABLES)
        for latest in history.page(session, table, mistakes_only=False, before=None, size=1)
    ]


def _at_table(session: Session, latest: Entry, by_rules: list[Totals]) -> Progress:
    table, rounds, sums = latest.table, latest.number, totals.combined(by_rules)
    numbers = {ceil(rounds * step / PLOTTED_ROUNDS) for step in range(1, PLOTTED_ROUNDS + 1)}
    points = [RunningTotals(), *history.running_totals(session, table, sorted(numbers))]
    edge, mistakes = -round(sum(row.expected_loss for row in by_rules)), -round(sums.cost)
    return Progress(
        rules=latest.round.rules if latest.round else TABLES[table],
        rounds=rounds,
        sums=sums,
        shares=Shares(edge, mistakes, sums.net - edge - mistakes) if TABLES[table].stakes else None,
        points=points,
        trend=_trend(points),
        costliest=cells.costliest_first(session, table),
    )


def _trend(points: list[RunningTotals]) -> list[Stretch]:
    steps = max(1, min(TREND_STEPS, points[-1].decisions_so_far // MOVES_PER_STEP))
    marks = [points[(len(points) - 1) * step // steps] for step in range(steps + 1)]
    return [
        Stretch(
            start.number + 1, end.number, 1 - (end.mistakes_so_far - start.mistakes_so_far) / moves
        )
        for start, end in pairwise(marks)
        if (moves := end.decisions_so_far - start.decisions_so_far) > 0
    ]
