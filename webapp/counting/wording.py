"""A ramp, index plays and a count check in words, and where the player may have slipped."""

from ..coach.cells import INSURANCE
from ..coach.ramp import TYPICAL_RAMP, Ramp
from ..coach.strategy import Index
from ..coach.systems import count_of, running_count, tag, true_count
from ..game.cards import CARDS_IN_A_DECK, Counts, cards_from
from ..game.rules import Rules
from ..ui.wording import words
from .state import Check

_START = TYPICAL_RAMP.start
RAMP_HINT = f"below {_START:+}, then from {_START:+}, {_START + 1:+} and so on"


def ramp_steps(ramp: Ramp, unit: int = 1) -> list[tuple[int, str]]:
    """Each bet, and the counts that it is for: (20, "from +2")."""
    later = (f"from {words.signed(ramp.start + step)}" for step in range(len(ramp.steps) - 1))
    counts = f"below {words.signed(ramp.start)}", *later
    return [(units * unit, when) for units, when in zip(ramp.steps, counts, strict=True)]


def index_in_words(index: Index, rules: Rules) -> str:
    count = words.signed(index.at, 1)
    if index.cell == INSURANCE:
        return f"Insurance: take it from {count} up."
    hand = words.sentence(words.cell(index.cell, rules))
    return f"{hand}: {index.above} from {count} up, {index.below} below."


def index_play(index: Index, rules: Rules) -> str:
    return f"Right at this count. {index_in_words(index, rules)}"


def missed_index(index: Index, count: float, bet: int, rules: Rules) -> str:
    """Like `index_play`, it does not give the count, which may be asked for next."""
    price = words.cost(index.price(count) * bet, rules)
    move = index.move_at(count)
    return f"At this count the play was to {move}. Missing it cost {price} on average."


def check(check: Check, unseen: Counts) -> str:
    running, exact = running_count(unseen), true_count(unseen)
    given = words.as_typed(check.given)
    if check.kind == "running":
        found = f"The running count is {words.signed(running)}"
    else:
        sums = f"{words.signed(running)} over {sum(unseen) / CARDS_IN_A_DECK:.1f} decks"
        found = f"The true count is {words.signed(exact, 1)} ({sums})"
    return f"Right. {found}." if check.right else f"{found}, not {given}."


def slip(check: Check, unseen: Counts) -> str:
    """The likeliest ways to have come to that answer. It cannot know, so it says "as if"."""
    running = running_count(unseen)
    if check.kind == "true":
        if check.given == running:
            return "That is the running count. Divide it by the decks left."
        meant = round(check.given * sum(unseen) / CARDS_IN_A_DECK)
        return f"That fits a running count near {words.signed(meant)}. Check it, then the division."
    if check.given == -running:
        return "The size is right, but the sign is turned round: low cards are plus."
    off = check.given - running
    for number, cards in enumerate(check.rounds, 1):
        if count_of(cards_from(cards)) == -off:
            return f"That is the count as if round {number} below had been left out."
    size, way = f"{abs(off):g}", "high" if off > 0 else "low"
    missable = [card for card in cards_from(" ".join(check.rounds)) if tag(card) * off < 0]
    if abs(off) > len(missable):
        return f"You are {size} too {way}. Count through the rounds below again."
    kind = "tens and aces" if off > 0 else "low cards"
    return f"You are {size} too {way}, as if you had missed {size} of the {kind} below."
