"""What the card to take along says beside the chart and the budget."""

from ..coach.chart import chart
from ..game.moves import Move
from ..game.rules import Rules
from ..store.cells import Mistakes
from ..ui.wording import words

COSTLIEST_CELLS = 5


def costliest_cells(mistakes: list[Mistakes], rules: Rules) -> list[tuple[str, Move]]:
    """Each with its move under these rules."""
    moves = {name: cell.move for name, cell in chart(rules).cells.items()}
    return [
        (words.sentence(words.cell(found.cell, rules)), moves.get(found.cell, Move.DECLINE))
        for found in mistakes[:COSTLIEST_CELLS]
    ]
