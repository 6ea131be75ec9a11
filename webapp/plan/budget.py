"""A trip's budget, for perfect play and for this player. Money is in hundredths."""

from typing import NamedTuple

from ..coach import trips
from ..coach.trips import Trip
from ..game.rules import CHIP, Rules
from ..store.totals import Totals
from ..ui import plots
from .forms import TripPlan

ROUNDS_TO_MEASURE = 100


class Outlook(NamedTuple):
    average: int
    low: int
    high: int
    chance_ahead: float
    to_bring: int

    @property
    def size(self) -> int:
        return abs(self.average)


class Budget(NamedTuple):
    plan: TripPlan
    edge: float
    spread: float
    perfect: Outlook
    players: dict[str, Outlook | None]
    counter: Outlook | None
    rounds_played: int
    bell: plots.Bell
    rounds_to_measure: int = ROUNDS_TO_MEASURE


def budget_for(rules: Rules, plan: TripPlan, played: Totals) -> Budget:
    perfect = trips.perfect_play(rules, plan.rounds)
    yours = counter = None
    if played.rounds >= ROUNDS_TO_MEASURE:
        yours = perfect._replace(gain=perfect.gain - played.cost / max(played.bets, 1))
    if plan.ramp and rules.can_be_counted:
        counter = trips.counting(rules, plan.rounds, plan.ramp)
    other_pay = (6, 5) if rules.blackjack_pays == (3, 2) else (3, 2)
    players = {
        "Perfect play": perfect,
        "You": yours,
        "At {}:{}".format(*other_pay): trips.at_other_pay(rules, plan.rounds, other_pay),
    }
    return Budget(
        plan=plan,
        edge=-perfect.gain,
        spread=perfect.spread,
        perfect=_outlook(perfect, plan.bet),
        players={name: trip and _outlook(trip, plan.bet) for name, trip in players.items()},
        counter=counter and _outlook(counter, plan.bet),
        rounds_played=played.rounds,
        bell=plots.bell(perfect.result, *perfect.usual_range),
    )


def _outlook(trip: Trip, bet: int) -> Outlook:
    # Hundredths would only lend a range a false precision.
    step = CHIP if bet >= CHIP else 1
    low, high = (round(bets * bet / step) * step for bets in trip.usual_range)
    return Outlook(round(trip.result.mean * bet), low, high, trip.chance_ahead, trip.to_bring * bet)
