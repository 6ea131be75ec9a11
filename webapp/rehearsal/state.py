"""The latest rehearsal, finished or not."""

from msgspec import field

from ..learn.state import REHEARSAL
from ..store.formats.base import Amount, Gain, Stored
from ..store.formats.games import StoredRound, StoredTable
from ..store.parts import Part


class Rehearsal(Stored):
    table: StoredTable | None = None  # None before the first, and once it is over
    rounds: Amount = 0  # those finished
    moves: Amount = 0
    net: Gain = 0
    with_mistakes: list[StoredRound] = field(default_factory=list)


LATEST = Part(REHEARSAL, Rehearsal)
