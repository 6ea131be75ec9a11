"""A trip's budget, for perfect play and for this player. Money is in hundredths."""

from typing import NamedTuple

from ..coach import trips
from ..coach.chart import house_edge
from ..coach.ramp import Ramp
from ..coach.trips import Trip
from ..counting.wording import ramp_steps
from ..game.rules import CHIP, Rules
from ..store.formats.trip import TripPlan
from ..store.totals import Totals
from ..ui import plots
from ..ui.wording import words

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
    lead: Outlook  # for the player as far as they are known: the one figure to go by
    played_how: str
    players: dict[str, Outlook | None]
    ramp: list[tuple[str, str]]  # each bet, and the counts that it is for
    edge: float
    spread: float
    rounds_played: int
    bell: plots.Bell
    rounds_to_measure: int = ROUNDS_TO_MEASURE


def budget_for(rules: Rules, plan: TripPlan, ramp: Ramp | None, played: Totals) -> Budget:
    perfect = trips.perfect_play(rules, plan.rounds)
    lead, played_how, yours, steps = perfect, "Played perfectly", None, []
    if played.rounds >= ROUNDS_TO_MEASURE:
        yours = perfect._replace(gain=perfect.gain - played.cost / max(played.bets, 1))
        lead, played_how = yours, "At your rate of mistakes"
    if ramp and rules.can_be_counted:
        lead, played_how = trips.counting(rules, plan.rounds, ramp), "Counting without a slip"
        steps = [(words.amount(bet), counts) for bet, counts in ramp_steps(ramp, plan.bet)]
    other_pay = (6, 5) if rules.blackjack_pays == (3, 2) else (3, 2)
    players = {
        "Perfect play": perfect,
        "You": yours,
        "If blackjack paid {} to {}".format(*other_pay): trips.at_other_pay(
            rules, plan.rounds, other_pay
        ),
    }
    return Budget(
        plan,
        _outlook(lead, plan.bet),
        played_how,
        {name: trip and _outlook(trip, plan.bet) for name, trip in players.items()},
        steps,
        house_edge(rules),
        perfect.spread,
        played.rounds,
        plots.bell(lead.result, *lead.usual_range),
    )


def _outlook(trip: Trip, bet: int) -> Outlook:
    # Hundredths would only lend a range a false precision.
    step = CHIP if bet >= CHIP else 1
    low, high = (round(bets * bet / step) * step for bets in trip.usual_range)
    return Outlook(round(trip.result.mean * bet), low, high, trip.chance_ahead, trip.to_bring * bet)
