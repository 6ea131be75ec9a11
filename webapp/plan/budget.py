"""A planned trip as finished values. Money is in hundredths."""

from typing import Any, NamedTuple

from ..coach import trips
from ..coach.chart import chart
from ..coach.trips import Trip
from ..game.moves import Move
from ..game.rules import CHIP, Rules
from ..store import cells, totals
from ..store.sessions import Session
from ..ui import plots
from ..ui.wording import words
from .forms import TripAsked

ROUNDS_TO_MEASURE = 100
COSTLIEST_CELLS = 5


class Outlook(NamedTuple):
    average: int
    low: int
    high: int
    chance_ahead: float
    to_bring: int

    @property
    def size(self) -> int:
        return abs(self.average)


def values(session: Session, rules: Rules, asked: TripAsked) -> dict[str, Any]:
    perfect = trips.perfect_play(rules, asked.rounds)
    played = totals.combined(totals.by_table(session).get(rules.table, []))
    yours = counter = None
    if played.rounds >= ROUNDS_TO_MEASURE:
        yours = perfect._replace(gain=perfect.gain - played.cost / max(played.bets, 1))
    if asked.ramp and rules.can_be_counted:
        counter = trips.counting(rules, asked.rounds, asked.ramp)
    other_pay = (6, 5) if rules.blackjack_pays == (3, 2) else (3, 2)
    players = {
        "Perfect play": perfect,
        "You": yours,
        "At {}:{}".format(*other_pay): trips.at_other_pay(rules, asked.rounds, other_pay),
    }
    return {
        "asked": asked,
        "edge": -perfect.gain,
        "spread": perfect.spread,
        "perfect": _outlook(perfect, asked.bet),
        "players": {name: trip and _outlook(trip, asked.bet) for name, trip in players.items()},
        "counter": counter and _outlook(counter, asked.bet),
        "rounds_played": played.rounds,
        "rounds_to_measure": ROUNDS_TO_MEASURE,
        "bell": plots.bell(perfect.result, *perfect.usual_range),
    }


def costliest_cells(session: Session, rules: Rules) -> list[tuple[str, str]]:
    """Each with its move under these rules."""
    moves = {name: cell.move for name, cell in chart(rules).cells.items()}
    return [
        (words.sentence(words.cell(found.cell, rules)), moves.get(found.cell, Move.DECLINE))
        for found in cells.costliest_first(session, rules.table)[:COSTLIEST_CELLS]
    ]


def _outlook(trip: Trip, bet: int) -> Outlook:
    # Hundredths would only lend a range a false precision.
    step = CHIP if bet >= CHIP else 1
    low, high = (round(bets * bet / step) * step for bets in trip.usual_range)
    return Outlook(round(trip.result.mean * bet), low, high, trip.chance_ahead, trip.to_bring * bet)
