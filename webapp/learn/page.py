"""What the pages show of a lesson, and of how much is known."""

from typing import NamedTuple

from ..coach.cells import Row
from ..ui.wording.rules_of_thumb import INSURANCE, in_words
from .knowledge import Knowledge, Mastery, Mistake
from .lessons import lessons, skills


class LessonShown(NamedTuple):
    name: str
    number: int
    rules: list[str]
    rows: set[Row]
    worth: float  # in bets for 100 rounds
    needed: int  # right answers, to pass it
    done: float  # in percent
    following: str | None


class Meter(NamedTuple):
    kind: str
    mastery: Mastery
    known: float  # these two in percent
    mastered: float


class ProgressShown(NamedTuple):
    cost: float  # these two in bets for 100 rounds
    cost_at_first: float
    whole: Mastery
    meters: list[Meter]
    cells_due: int
    mistakes_due: int
    mistakes: int


def lesson(knowledge: Knowledge, name: str) -> LessonShown:
    rules, course = knowledge.rules, lessons(knowledge.rules)
    names = [taught.name for taught in course]
    number = names.index(name) + 1
    found = course[number - 1]
    needed, at_first = (found.still_needed(known)[0] for known in (knowledge.known, set()))
    return LessonShown(
        name,
        number,
        [in_words(rule, rules) for rule in found.rules_of_thumb] or [INSURANCE],
        {row for rule in found.rules_of_thumb for row in rule.rows},
        100 * found.worth,
        needed,
        round(100 - 100 * needed / at_first, 1),
        next(iter(names[number:]), None),
    )


def progress(knowledge: Knowledge, mistakes: list[Mistake]) -> ProgressShown:
    mastery, meters = knowledge.mastery(), []
    for kind, part in mastery.items():
        known, mastered = (round(100 * n / part.cells, 1) for n in (part.known, part.mastered))
        meters.append(Meter(kind, part, known, mastered))
    return ProgressShown(
        100 * knowledge.unknown_cost,
        100 * sum(skill.worth for skill in skills(knowledge.rules)),
        Mastery(*map(sum, zip(*mastery.values(), strict=True))),
        meters,
        knowledge.cells_due,
        sum(1 for mistake in mistakes if mistake.due <= knowledge.now),
        len(mistakes),
    )
