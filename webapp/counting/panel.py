"""What counting mode adds to the Casino's page."""

from typing import NamedTuple

from ..coach.grading import Verdict
from ..coach.systems import count_of, tag, true_count
from ..game.cards import cards_from
from ..game.rules import CHIP
from ..game.table import Table
from ..game.visible import TableView
from ..ui import coaching
from ..ui.wording import words
from . import marks, wording
from .state import Check, CountKind, CountMode, Marks


class CountingPanel(NamedTuple):
    question: CountKind | None
    check: Check | None
    check_in_words: str | None
    slip: str | None
    rounds: list[tuple[list[tuple[str, int]], int]]
    marks: dict[str, Marks]
    is_report: bool
    has_bet: bool
    wanted_bet: int | None
    bets: list[tuple[int, str]]


def counting_panel(mode: CountMode, table: Table, view: TableView) -> CountingPanel:
    sheet = mode.sheet
    check = None if table.in_play or view.shuffle_due else sheet.check
    return CountingPanel(
        marks.question(mode, table),
        check,
        wording.check(check, view.unseen) if check else None,
        wording.slip(check, view.unseen) if check and not check.right else None,
        _rounds(check) if check else [],
        marks={"Counts": sheet.counts, "Plays": sheet.plays, "Bets": sheet.bets},
        is_report=view.shuffle_due and sheet.bets.asked > 0,
        has_bet=table.round is not None and sheet.at_bet is not None,
        wanted_bet=sheet.wanted_bet,
        bets=wording.ramp_steps(mode.ramp, mode.unit // CHIP),
    )


def comment(verdict: Verdict) -> coaching.Comment:
    """With no reason, since its figures come from the cards that the player is to count."""
    view, move, grade = verdict
    plain = coaching.on_verdict(verdict)._replace(reason=None)
    count = true_count(view.decision.unseen)
    if play := marks.index_made(view.decision, move):
        short, headline = "Index play", wording.index_play(play, view.rules)
    elif not grade.cost and (play := marks.index_missed(view.decision, move)):
        short = f"Missed index: {words.move(play.move_at(count))}"
        headline = wording.missed_index(play, count, view.bet, view.rules)
        plain = plain._replace(missed_index=True)
    else:
        return plain
    rule = wording.index_in_words(play, view.rules)
    return plain._replace(short=short, headline=headline, rule=rule)


def _rounds(check: Check) -> list[tuple[list[tuple[str, int]], int]]:
    """Each round since the check before: its cards with their tags, and the count after it."""
    found, count = [], check.start
    for cards in map(cards_from, check.rounds):
        count += count_of(cards)
        found.append(([(card.rank, tag(card)) for card in cards], count))
    return found
