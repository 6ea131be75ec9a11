"""Queues for long jobs, so that a run of them leaves the tables time, threads and memory."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import inf
from threading import Lock, RLock
from typing import Generic, TypeVar

from cachetools import LRUCache

from ..game.rules import Rules

Answer = TypeVar("Answer")


class BusyError(Exception):
    """The queue is full."""


class Queue:
    def __init__(self, places: float) -> None:
        self.places = places
        self._waiting: Counter[Hashable] = Counter()
        self._lock, self._working = Lock(), RLock()  # one job may need another's answer

    @contextmanager
    def turn(self, job: Hashable) -> Iterator[None]:
        """One job runs at a time. All who want the same job share one place."""
        with self._lock:
            if job not in self._waiting and len(self._waiting) >= self.places:
                raise BusyError
            self._waiting[job] += 1
        try:
            with self._working:
                yield
        finally:
            with self._lock:
                self._waiting -= Counter([job])


# Anyone can put any rules in an address, so those wait apart from the rules that people play by.
OWN_RULES, OTHER_RULES = Queue(places=inf), Queue(places=8)


class QueuedCache(Generic[Answer]):
    """The results of a long job, by their rules. Only one that is not known yet has to queue."""

    def __init__(self, work: Callable[[Rules], Answer], size: int) -> None:
        self.work = work
        self.answers: LRUCache[Rules, Answer] = LRUCache(size)
        self._lock = Lock()

    def __call__(self, rules: Rules, queue: Queue = OWN_RULES) -> Answer:
        if (known := self.known(rules)) is not None:
            return known
        with queue.turn((self, rules)):
            answer = self.known(rules) or self.work(rules)
            with self._lock:
                self.answers[rules] = answer
            return answer

    def known(self, rules: Rules) -> Answer | None:
        with self._lock:
            return self.answers.get(rules)
