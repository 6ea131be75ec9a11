"""What practice says."""

from ..coach.grading import Verdict
from ..game.visible import RoundView
from ..ui.wording import words
from ..ui.wording.coach import move_name
from ..ui.wording.rounds import question


def practice_status(last: Verdict | None, view: RoundView, stays: bool) -> str:
    """After a right answer, the cards on the felt are already the next hand."""
    if last and stays:
        hand = words.sentence(words.situation(last.before))
        made, right = (move_name(move, view) for move in (last.move, last.grade.chart_move))
        return f"{hand}: not {made}, but {right}."
    if last is None or view.decision.is_insurance:
        return question(view)
    return f"Next: {words.situation(view)}."


def comes_back(seconds: float) -> str:
    """ "in 10 minutes"."""
    units = (("day", 86_400), ("hour", 3_600))
    unit, length = next((unit for unit in units if seconds >= 0.95 * unit[1]), ("minute", 60))
    return f"in {words.count(max(round(seconds / length), 1), unit)}"
