"""Counting at the Casino: checks of the count, and marks for plays and bets."""

from random import Random

from ..coach.cells import decision_cell
from ..coach.indices import indices
from ..coach.strategy import Index, Strategy
from ..coach.systems import count_of, is_a_rounding, running_count, true_count
from ..game.cards import cards_from
from ..game.moves import Grade, IllegalMoveError, Move
from ..game.round import Round
from ..game.table import Table
from ..game.visible import Decision, view_table
from ..store.formats.games import CountAtBet
from .state import Check, CountKind, CountMode, ScoreSheet

LEEWAY = 0.5  # of a true count: nobody judges the decks left more finely than that
ROUNDS_BETWEEN_CHECKS = (2, 5)
SHARE_OF_TRUE_COUNTS = 0.4


def question(mode: CountMode, table: Table) -> CountKind | None:
    """Which count is asked for before the next deal."""
    return None if table.shuffle_due else mode.sheet.asks


def note_sitting_out(mode: CountMode, table: Table) -> None:
    """Call just before the deal."""
    if question(mode, table):
        raise IllegalMoveError(Move.DEAL)
    if table.shuffle_due:
        mode.sheet = ScoreSheet()
    mode.sheet.check = mode.sheet.wanted_bet = mode.sheet.at_bet = None


def note_bet(mode: CountMode, table: Table, bet: int, spots: int = 1) -> None:
    """Call just before the deal."""
    note_sitting_out(mode, table)
    sheet, count = mode.sheet, true_count(view_table(table).unseen)
    low, wanted, high = (
        min(int(mode.ramp.units(near)) * mode.unit, table.highest_bet(spots))
        for near in (count - LEEWAY, count, count + LEEWAY)
    )
    right = bet in (low, wanted, high)
    sheet.bets.add(right)
    sheet.check, sheet.wanted_bet = None, None if right else wanted
    sheet.at_bet = CountAtBet(count, -float(indices(table.rules).advantage(count)))


def index_made(decision: Decision, move: Move) -> Index | None:
    """The index that calls for this move, if it is not the chart's."""
    strategy = Strategy(decision.rules, indices(decision.rules).plays)
    count = true_count(decision.unseen)
    for near in (count, count - LEEWAY, count + LEEWAY):
        wanted, play = strategy.choose(decision_cell(decision), decision.legal, near)
        if play and wanted is move:
            return play
    return None


def index_missed(decision: Decision, move: Move) -> Index | None:
    """The index on the card that clearly called for another move."""
    card = Strategy(decision.rules, indices(decision.rules).card)
    count = true_count(decision.unseen)
    _, play = card.choose(decision_cell(decision), decision.legal, count)
    is_clear = play and abs(count - play.at) > LEEWAY
    return play if is_clear and not index_made(decision, move) else None


def regrade(mode: CountMode, decision: Decision, move: Move, grade: Grade) -> Grade:
    """An index play is no mistake. Nor is the chart's move, though it may miss one."""
    if index_made(decision, move):
        grade = grade._replace(cost=0.0)
    mode.sheet.plays.add(not grade.cost and not index_missed(decision, move))
    return grade


def note_round(mode: CountMode, round_: Round, chooser: Random) -> None:
    sheet = mode.sheet
    sheet.rounds.append(" ".join(round_.seen))
    if len(sheet.rounds) >= chooser.randint(*ROUNDS_BETWEEN_CHECKS):
        sheet.asks = "true" if chooser.random() < SHARE_OF_TRUE_COUNTS else "running"


def answer(mode: CountMode | None, table: Table, given: float) -> CountMode:
    if mode is None or not (kind := question(mode, table)):
        raise IllegalMoveError("an answer to no question")
    sheet, unseen = mode.sheet, view_table(table).unseen
    running = running_count(unseen)
    start = running - sum(count_of(cards_from(cards)) for cards in sheet.rounds)
    right = given == running if kind == "running" else is_a_rounding(given, true_count(unseen))
    sheet.counts.add(right)
    sheet.check = Check(kind, given, right, start, sheet.rounds)
    sheet.asks, sheet.rounds = None, []
    return mode
