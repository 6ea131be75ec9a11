"""Waiting for the coach's long jobs."""

from typing import TypeVar

from ..coach.queue import OTHER_RULES, OWN_RULES, QueuedCache
from ..game.rules import Rules
from ..store import parts
from .turns import current_session

Found = TypeVar("Found")


def wait_for(work: QueuedCache[Found], rules: Rules, *also_own: Rules) -> Found:
    """Raises BusyError if the queue is full, but never for the rules that this player uses."""
    if (known := work.known(rules)) is not None:
        return known  # without replaying the player's table to learn whose rules these are
    own = parts.table_rules(current_session(), rules.table), *also_own
    return work(rules, OWN_RULES if rules in own else OTHER_RULES)
