"""What there is to learn under a set of rules, what each thing is worth, and in which lesson."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..coach.cells import INSURANCE, INSURANCE_CHANCE, Cell, HandKind
from ..coach.chart import ChartEntry, chart
from ..coach.odds import insurance_prospect
from ..coach.rules_of_thumb import RuleOfThumb, rule_covering, rules_of_thumb
from ..game.cards import RANKS, score
from ..game.moves import Move
from ..game.rules import Rules
from .review_keys import cell_key

ANSWERS_PER_MOVE = 3  # a lesson is passed with this many cells known for each move of each rule


class Skill(NamedTuple):
    """Knowing the move for one cell."""

    cell: Cell
    move: Move
    rule_of_thumb: RuleOfThumb | None
    chance: float  # of being dealt
    worth: float  # the bets that a beginner loses in an average round for want of it
    many_cards: bool = False  # the move for when the cell's own is not allowed

    @property
    def review_key(self) -> str:
        return cell_key(self.cell, self.move)


class Lesson(NamedTuple):
    name: str
    rules_of_thumb: list[RuleOfThumb]
    skills: list[Skill]

    @property
    def worth(self) -> float:
        return sum(skill.worth for skill in self.skills)

    def still_needed(self, known: set[str]) -> tuple[int, list[Skill]]:
        """How many more skills would pass the lesson, and those that would count."""
        groups = defaultdict(list)
        for skill in self.skills:
            groups[skill.rule_of_thumb, skill.move].append(skill)
        needed = 0
        counting: list[Skill] = []
        for group in groups.values():
            unknown = [skill for skill in group if skill.review_key not in known]
            short = min(ANSWERS_PER_MOVE, len(group)) - (len(group) - len(unknown))
            if short > 0:
                needed, counting = needed + short, counting + unknown
        return needed, counting


@lru_cache(maxsize=16)
def skills(rules: Rules) -> list[Skill]:
    found = [
        skill
        for cell, entry in chart(rules).cells.items()
        for skill in _skills_of(rules, cell, entry)
    ]
    if rules.insurance:
        an_ace, tens = INSURANCE_CHANCE, 4 / len(RANKS)
        insuring_half_the_time = -insurance_prospect(tens).value / 2
        found.append(Skill(INSURANCE, Move.DECLINE, None, an_ace, an_ace * insuring_half_the_time))
    return found


@lru_cache(maxsize=16)
def lessons(rules: Rules) -> list[Lesson]:
    """The most valuable first."""
    by_name = defaultdict(list)
    for skill in skills(rules):
        by_name[_lesson_of(skill.rule_of_thumb)].append(skill)
    found = [
        Lesson(name, [rule for rule in rules_of_thumb(rules) if _lesson_of(rule) == name], taught)
        for name, taught in by_name.items()
    ]
    return sorted(found, key=lambda lesson: -lesson.worth)


def _skills_of(rules: Rules, cell: Cell, entry: ChartEntry) -> Iterator[Skill]:
    """A beginner is taken to play like the dealer half the time, and else never to risk a bust."""

    def skill(move: Move, without_it: float, many_cards: bool = False) -> Skill:
        worth = entry.chance * (entry.values[move] - without_it)
        rule = rule_covering(rules_of_thumb(rules), cell, move)
        return Skill(cell, move, rule, entry.chance, worth, many_cards)

    total, _ = score(entry.example.hand, rules.soft_aces)
    habits = [Move.HIT if total < limit else Move.STAND for limit in (17, 12)]
    beginner = sum(entry.values[habit] for habit in habits) / len(habits)
    two_skills = entry.move is not entry.otherwise and (
        entry.move is Move.SURRENDER or entry.otherwise is Move.STAND
    )
    if two_skills and cell.row.kind is not HandKind.PAIRS:
        yield skill(entry.otherwise, beginner, many_cards=True)
        beginner = entry.values[entry.otherwise]
    yield skill(entry.move, beginner)


def _lesson_of(rule: RuleOfThumb | None) -> str:
    if rule is None:
        return "insurance"
    if Move.SURRENDER in rule.moves:
        return "surrender"
    kind = rule.rows[0].kind
    hard = "doubling" if Move.DOUBLE in rule.moves else "hit-or-stand"
    return {HandKind.SOFT: "soft-hands", HandKind.PAIRS: "splitting"}.get(kind, hard)
