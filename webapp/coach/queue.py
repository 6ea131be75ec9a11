"""Queues and memory for long jobs, so that a run of them leaves the tables time and threads."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import inf
from threading import Lock, RLock
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

from ..game.rules import Rules

Found = TypeVar("Found")
Results = dict[Hashable, Any]  # for one set of rules, by job

_lock = Lock()
_in_play: LRUCache[Rules, Results] = LRUCache(64)
_looked_up: LRUCache[Rules, Results] = LRUCache(32)


class BusyError(Exception):
    """The queue is full."""


class Queue:
    def __init__(self, rule_sets: int, requests: float) -> None:
        """So many of each may wait. Every request that waits holds a thread."""
        self.rule_sets, self.requests = rule_sets, requests
        self._waiting: Counter[Rules] = Counter()
        self._working = RLock()  # one job may need another's answer

    @contextmanager
    def turn(self, rules: Rules) -> Iterator[None]:
        """One job runs at a time."""
        with _lock:
            rule_sets = len(self._waiting.keys() | {rules})
            if rule_sets > self.rule_sets or self._waiting.total() >= self.requests:
                raise BusyError
            self._waiting[rules] += 1
        try:
            with self._working:
                yield
        finally:
            with _lock:
                self._waiting -= Counter([rules])


# Anyone can open pages for any number of rules, so no move waits behind those. After a start,
# every player's first move may wait for the same chart, and none of them is refused.
MOVES, PAGES = Queue(rule_sets=8, requests=inf), Queue(rule_sets=8, requests=32)


class QueuedCache(Generic[Found]):
    """The results of a long job, by their rules. Only one that is not known yet has to queue."""

    def __init__(self, work: Callable[[Rules], Found]) -> None:
        self.work = work

    def __call__(self, rules: Rules, queue: Queue = MOVES) -> Found:
        if (known := self.known(rules)) is not None:
            return known
        rules = rules.for_odds
        with queue.turn(rules):
            if (found := self.known(rules)) is None:
                found = self.work(rules)
            with _lock:
                (_in_play if rules in _in_play else _looked_up).setdefault(rules, {})[self] = found
            return found

    def known(self, rules: Rules) -> Found | None:
        rules = rules.for_odds
        with _lock:
            found: Found | None = (_in_play.get(rules) or _looked_up.get(rules, {})).get(self)
            return found


def keep_for_play(rules: Rules) -> None:
    """Somebody plays by these rules, so no run of lookups may push out their results."""
    rules = rules.for_odds
    with _lock:
        _in_play.setdefault(rules, {}).update(_looked_up.pop(rules, {}))
