"""A short queue for long jobs, so that a run of them leaves the tables time, threads and memory."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import Generic, TypeVar

Job = TypeVar("Job", bound=Hashable)
Answer = TypeVar("Answer")


class Busy(Exception):
    """The queue is full."""


class Queue(Generic[Job, Answer]):
    def __init__(self, work: Callable[[Job], Answer], places: int) -> None:
        self.work, self.places = work, places
        self._waiting: dict[Job, Future[Answer]] = {}
        self._lock, self._worker = Lock(), ThreadPoolExecutor(1)

    def wait_for(self, job: Job) -> Answer:
        """One job runs at a time. All who want the same job share one place."""
        with self._lock:
            if job not in self._waiting:
                if len(self._waiting) >= self.places:
                    raise Busy
                self._waiting[job] = self._worker.submit(self.work, job)
            answer = self._waiting[job]
        try:
            return answer.result()
        finally:
            with self._lock:
                self._waiting.pop(job, None)
