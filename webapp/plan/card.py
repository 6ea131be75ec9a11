"""What the card to take along says beside the chart and the budget."""

from collections.abc import Iterable

from ..coach.cells import Cell
from ..coach.chart import chart
from ..game.moves import Move
from ..game.rules import Rules
from ..ui.wording import words

COSTLIEST_CELLS = 5


def costliest_cells(costliest: Iterable[Cell], rules: Rules) -> list[tuple[str, Move]]:
    """Each with its move under these rules."""
    moves = {cell: entry.move for cell, entry in chart(rules).cells.items()}
    return [
        (words.sentence(words.cell(cell, rules)), moves.get(cell, Move.DECLINE))
        for cell in list(costliest)[:COSTLIEST_CELLS]
    ]
