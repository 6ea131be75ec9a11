"""The counting course. A drill is a module here, a template in drills/, and its line below."""

from .base import Drill
from .row import Row

IN_ORDER: list[type[Drill]] = [
    Row,
]
DRILLS = {drill.name: drill for drill in IN_ORDER}
