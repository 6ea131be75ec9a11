"""Index plays in words."""

from ..coach.cells import INSURANCE
from ..coach.strategy import Index
from ..game.rules import Rules
from ..ui.wording import words


def index_in_words(index: Index, rules: Rules) -> str:
    count = words.signed(index.at, 1)
    if index.cell == INSURANCE:
        return f"Insurance: take it from {count} up."
    hand = words.sentence(words.cell(index.cell, rules))
    return f"{hand}: {index.above} from {count} up, {index.below} below."


def made(index: Index, rules: Rules) -> str:
    return f"Right at this count. {index_in_words(index, rules)}"


def missed(index: Index, count: float, bet: int, rules: Rules) -> str:
    """Neither of these gives the count, which may be asked for next."""
    price = words.cost(index.price(count) * bet, rules)
    return (
        f"At this count the play was to {index.move_at(count)}. Missing it cost {price} on average."
    )
