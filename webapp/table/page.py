"""Everything that a table's page shows."""

from typing import Any

from ..coach.counts import running_count, true_count
from ..coach.grading import verdict_on
from ..counting import panel
from ..counting.state import CountMode
from ..game.cards import CARDS_IN_A_DECK
from ..game.moves import Move
from ..game.outcome import Result
from ..game.rules import CHIP
from ..game.table import Table
from ..game.visible import TableView, view_table
from ..store.formats.base import Grades
from ..ui import coaching
from ..ui.felt import Button, buttons, felt
from ..ui.story import Changing, Story
from ..ui.wording import rounds, words
from . import wording
from .state import Coaching

TALLIED = (Result.WIN, Result.LOSS, Result.TIE)


def values(table: Table, grades: Grades, coach: Coaching, mode: CountMode | None) -> dict[str, Any]:
    view = view_table(table)
    round_, rules = view.round, view.rules
    verdict = advice = None
    if coach != "off" and table.round and grades:
        comment_on = panel.comment if mode else coaching.on_verdict
        verdict = comment_on(verdict_on(table.round, grades, len(grades) - 1))
    if coach == "before" and round_ and view.in_play and not mode:
        advice = coaching.advice(round_)
    about = round_ if view.in_play else verdict and verdict.figures.view
    return {
        "table": view,
        "rules": rules,
        "title": wording.title(view),
        "status": wording.status(view),
        "hint": wording.hint(view),
        "felt": felt(round_) if round_ else None,
        # Tells the script whether a page has anything new to act out.
        "story": f"{sum(view.tally)}-{len(grades)}-{view.in_play}",
        "buttons": buttons(rules, round_, view.legal, advice.best if advice else None),
        "next": _next_button(view),
        "offered_bet": view.offered_bet // CHIP,
        "highest_bet": table.highest_bet // CHIP,
        "shoe_size": CARDS_IN_A_DECK * rules.decks,
        "shoe_left": round(100 * view.cards_left / CARDS_IN_A_DECK / rules.decks, 1),
        "recent": [
            (result, rounds.recent(result, rules.ties_push)) for result in view.recent[::-1]
        ],
        "running_count": running_count(view.unseen),
        "true_count": true_count(view.unseen),
        "unseen": sum(view.unseen),
        "verdict": verdict,
        "advice": advice,
        "odds_fields": coaching.odds_fields(about.decision) if about and not mode else None,
        "counting": panel.values(mode, table, view) if mode else None,
        **_scores(view),
    }


def _next_button(view: TableView) -> Button | None:
    if view.in_play:
        return None
    if Move.BUY_IN in view.legal:
        return Button(Move.BUY_IN, "Buy in")
    return Button(Move.DEAL, "Play Again" if view.round else "Deal")


def _scores(view: TableView) -> dict[str, object]:
    """The chips and the tally, which keep their old figures until the result has arrived."""
    round_ = view.round
    if round_ is None or round_.result is None:
        tally = [Changing(f"{count:,}") for count in view.tally]
        return {"chips": Changing(words.amount(view.chips)), "tally": tally}
    story, counted = Story(round_), round_.result.tallied_as
    returned = sum(hand.stake for hand in round_.hands) + round_.insurance + round_.net
    return {
        "chips": story.at_the_end(words.amount(view.chips), words.amount(view.chips - returned)),
        "tally": [
            story.at_the_end(f"{count:,}", f"{count - 1 if kind is counted else count:,}")
            for kind, count in zip(TALLIED, view.tally, strict=True)
        ],
    }
