"""The counting course. A drill is a module here, a template in drills/, and its place below."""

from .base import Drill
from .betting import Betting
from .cancelling import Cancelling
from .deck import DeckRun
from .index_plays import IndexPlays
from .row import Row
from .tags import Tags
from .tray import Tray
from .true_count import TrueCount

IN_ORDER: list[type[Drill]] = [Tags, Cancelling, Row, DeckRun, Tray, TrueCount, IndexPlays, Betting]
DRILLS = {drill.name: drill for drill in IN_ORDER}
