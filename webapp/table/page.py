"""Everything that a table's page shows."""

from dataclasses import dataclass
from typing import Any

from ..coach.counts import running_count, true_count
from ..coach.grading import verdict_on
from ..counting import panel
from ..counting.panel import CountingPanel
from ..counting.state import CountMode
from ..game.cards import CARDS_IN_A_DECK
from ..game.moves import Move
from ..game.outcome import TALLIED, Result
from ..game.rules import CHIP
from ..game.table import Table
from ..game.visible import TableView, view_table
from ..store.formats.base import Grades
from ..ui import coaching
from ..ui.coaching import Comment
from ..ui.felt import Button, Buttons, Felt, buttons, felt
from ..ui.story import Changing, Story
from ..ui.wording import rounds, words
from . import wording
from .state import Coaching


@dataclass(frozen=True)
class TablePage:
    view: TableView
    title: str
    status: str
    hint: str
    felt: Felt | None
    story: str  # tells the script whether a page has anything new to act out
    buttons: Buttons
    next: Button | None
    offered_bet: int  # these two in chips
    highest_bet: int
    shoe_size: int
    recent: list[tuple[Result, str]]
    running_count: int
    true_count: float
    chips: Changing
    tally: list[Changing]
    verdict: Comment | None
    advice: Comment | None
    odds_fields: dict[str, Any] | None
    counting: CountingPanel | None

    @property
    def shoe_left(self) -> float:
        return round(100 * self.view.cards_left / self.shoe_size, 1)


def table_page(table: Table, grades: Grades, coach: Coaching, mode: CountMode | None) -> TablePage:
    view = view_table(table)
    round_, rules = view.round, view.rules
    verdict = advice = None
    if coach != "off" and table.round and grades:
        comment_on = panel.comment if mode else coaching.on_verdict
        verdict = comment_on(verdict_on(table.round, grades, len(grades) - 1))
    if coach == "before" and round_ and view.in_play and not mode:
        advice = coaching.advice(round_)
    about = round_ if view.in_play else verdict.figures.view if verdict else None
    chips, tally = _scores(view)
    return TablePage(
        view,
        wording.title(view),
        wording.status(view),
        wording.hint(view),
        felt(round_) if round_ else None,
        story=f"{sum(view.tally)}-{len(grades)}-{view.in_play}",
        buttons=buttons(rules, round_, view.legal, advice.best if advice else None),
        next=None if view.in_play else _next_button(view),
        offered_bet=view.offered_bet // CHIP,
        highest_bet=table.highest_bet // CHIP,
        shoe_size=CARDS_IN_A_DECK * rules.decks,
        recent=[(result, rounds.recent(result, rules.ties_push)) for result in view.recent[::-1]],
        running_count=running_count(view.unseen),
        true_count=true_count(view.unseen),
        chips=chips,
        tally=tally,
        verdict=verdict,
        advice=advice,
        odds_fields=coaching.odds_fields(about.decision) if about and not mode else None,
        counting=panel.counting_panel(mode, table, view) if mode else None,
    )


def _next_button(view: TableView) -> Button:
    if Move.BUY_IN in view.legal:
        return Button(Move.BUY_IN, "Buy in")
    return Button(Move.DEAL, "Play Again" if view.round else "Deal")


def _scores(view: TableView) -> tuple[Changing, list[Changing]]:
    """The chips and the tally, which keep their old figures until the result has arrived."""
    round_ = view.round
    if round_ is None or round_.result is None:
        return Changing(words.amount(view.chips)), [Changing(f"{n:,}") for n in view.tally]
    story, counted = Story(round_), round_.result.tallied_as
    returned = sum(hand.stake for hand in round_.hands) + round_.insurance + round_.net
    chips = story.at_the_end(words.amount(view.chips), words.amount(view.chips - returned))
    return chips, [
        story.at_the_end(f"{count:,}", f"{count - 1 if kind is counted else count:,}")
        for kind, count in zip(TALLIED, view.tally, strict=True)
    ]
