"""Practising hands.

The question follows from what is stored and the time, so that a page need not write to ask it,
and the post that answers it, given the page's time, finds the same one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from ..coach.cells import decision_cell, layout
from ..coach.grading import Verdict, grade
from ..coach.strategy import chart_move
from ..game.moves import IllegalMoveError, Move
from ..game.rules import Rules
from ..game.visible import RoundView
from ..store.formats.reviews import Question
from ..store.rule_keys import key_of, rules_of
from .knowledge import Knowledge, Mistake
from .lessons import Skill, lessons, skills
from .questions import make_up
from .review_keys import cell_key, hand_key
from .schedule import Answer
from .state import Practice

MIXED, MISTAKES, EXAM_ERRORS = "mixed", "mistakes", "exam-errors"
TOPICS = (
    *(MIXED, MISTAKES, EXAM_ERRORS, "hard", "soft", "pairs"),
    *("hit-or-stand", "doubling", "soft-hands", "splitting", "surrender", "insurance"),
)
STAYS_SECONDS = 3600  # after so long away, a player would rather start on a new hand
EVERY_HAND_MATTERS = 0.02  # in bets: gives a turn to the cells that no beginner gets wrong


class PracticeHand(NamedTuple):
    question: Question
    rules: Rules
    is_mistake: bool = False

    @property
    def view(self) -> RoundView:
        return self.question.view(self.rules)


def has_topic(rules: Rules, topic: str) -> bool:
    names = [lesson.name for lesson in lessons(rules)]
    return topic in (MIXED, MISTAKES, EXAM_ERRORS, *layout(rules)[0], *names)


@dataclass
class HandPractice:
    state: Practice
    knowledge: Knowledge
    topic: str
    chooser: Random
    saved_at: float = 0  # when the last answer was given
    only_table: str | None = None  # else mistakes come from every table, under their own rules
    exam_errors: Sequence[Verdict] = ()

    def __post_init__(self) -> None:
        self.rules, self.now = self.knowledge.rules, self.knowledge.now
        self.mistakes = self.knowledge.mistakes(self.only_table)
        self.lesson = next((one for one in lessons(self.rules) if one.name == self.topic), None)

    @property
    def stays(self) -> bool:
        """Whether the last hand, answered wrongly, is still on the table."""
        same = (self.state.stays_in, self.state.chosen_rules) == (self.topic, key_of(self.rules))
        return same and self.state.question is not None and self.now < self.saved_at + STAYS_SECONDS

    @cached_property
    def last_answer(self) -> Verdict | None:
        if not self.state.question:
            return None
        view = self.state.question.view(rules_of(self.state.rules))
        return Verdict(view, self.state.move, grade(view.decision, self.state.move))

    @cached_property
    def hand(self) -> PracticeHand | None:
        """What is due, mistakes first; else something new; else what is due soonest."""
        if self.stays and self.state.question:
            return PracticeHand(self.state.question, rules_of(self.state.rules))
        waiting = self._waiting()
        if due := [ask for when, _, ask in waiting if when <= self.now]:
            return due[0]()
        if skill := self._next_skill():
            return self._make_up(skill)
        just_asked = self._review_keys(self.last_answer.before) if self.last_answer else ()
        ahead = sorted(waiting, key=lambda entry: (entry[1] in just_asked, entry[0]))
        return ahead[0][2]() if ahead else None

    def answer(self, move: Move) -> tuple[Practice, list[Answer]]:
        """The state after it, and what is to be reviewed."""
        if self.stays and move is Move.DEAL:
            return replace(self.state, stays_in=None), []
        if self.stays or not self.hand or move not in self.hand.view.decision.legal:
            raise IllegalMoveError(move)
        question, rules, _ = self.hand
        right = not grade(self.hand.view.decision, move).cost
        state = Practice(
            question,
            key_of(rules),
            move,
            streak=self.state.streak + 1 if right else 0,
            chosen_rules=key_of(self.rules),
            stays_in=None if right else self.topic,
            answered=self.state.answered + 1,
            right=self.state.right + 1 if right else self.state.right,
        )
        return state, [Answer(question, rules, right)]

    @cached_property
    def _skills(self) -> list[Skill]:
        if self.lesson:
            return self.lesson.skills
        rows = layout(self.rules)[0].get(self.topic, [])
        return [s for s in skills(self.rules) if self.topic == MIXED or s.cell.row in rows]

    def _waiting(self) -> list[tuple[float, str, Callable[[], PracticeHand]]]:
        """All that was asked before in this topic: when it is due, its key, how to ask it."""
        reviews = self.knowledge.reviews
        started = sorted(
            (skill for skill in self._skills if skill.review_key in reviews),
            key=lambda skill: reviews[skill.review_key].due,
        )
        return [
            *(
                (m.due, m.review_key, partial(PracticeHand, m.question, m.rules, True))
                for m in self._mistakes()
            ),
            *(
                (reviews[s.review_key].due, s.review_key, partial(self._make_up, s))
                for s in started
            ),
        ]

    def _mistakes(self) -> list[Mistake]:
        if self.topic in (MIXED, MISTAKES):
            return self.mistakes
        if self.topic == EXAM_ERRORS:
            errors = {hand_key(error.before.decision) for error in self.exam_errors}
            return [mistake for mistake in self.mistakes if mistake.review_key in errors]
        ours = {skill.review_key for skill in self._skills}
        return [
            mistake
            for mistake in self.mistakes
            if mistake.rules == self.rules
            and ours.intersection(self._review_keys(mistake.question.view(self.rules)))
        ]

    def _next_skill(self) -> Skill | None:
        """The costlier, the likelier. A lesson first asks for what it needs to be passed."""
        needed = self.lesson.still_needed(self.knowledge.known)[1] if self.lesson else []
        new = [s for s in needed or self._skills if s.review_key not in self.knowledge.reviews]
        if not new:
            return self.chooser.choice(needed) if needed else None
        weights = [skill.worth + EVERY_HAND_MATTERS * skill.chance for skill in new]
        return self.chooser.choices(new, weights)[0]

    def _make_up(self, skill: Skill) -> PracticeHand:
        return PracticeHand(make_up(self.rules, skill, self.chooser), self.rules)

    @staticmethod
    def _review_keys(view: RoundView) -> tuple[str, str]:
        decision = view.decision
        return cell_key(decision_cell(decision), chart_move(decision)), hand_key(decision)
