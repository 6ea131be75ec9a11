"""A short queue for long jobs, so that a run of them leaves the tables time and threads."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from threading import Lock


class Busy(Exception):
    """The queue is full."""


class Queue:
    def __init__(self, places: int) -> None:
        self.places = places
        self._waiting: Counter[Hashable] = Counter()
        self._counting, self._working = Lock(), Lock()

    @contextmanager
    def turn(self, job: Hashable) -> Iterator[None]:
        """One job runs at a time. All who want the same job share one place."""
        with self._counting:
            if job not in self._waiting and len(self._waiting) >= self.places:
                raise Busy
            self._waiting[job] += 1
        try:
            with self._working:
                yield
        finally:
            with self._counting:
                self._waiting -= Counter([job])
