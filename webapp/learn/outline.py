"""Where a player stands in the course, and the best thing to do next."""

from collections.abc import Mapping
from typing import NamedTuple

from ..game.rules import CASINO
from ..store.rule_keys import key_of
from ..ui.wording import words
from . import exam
from .knowledge import Knowledge
from .lessons import Lesson, lessons
from .state import Course, Exam


class Step(NamedTuple):
    """A page of the course: its endpoint, and the fields of its address."""

    title: str
    endpoint: str
    fields: Mapping[str, str] = {}
    note: str = ""
    is_done: bool = False


class Outline(NamedTuple):
    course: Course
    exam: Exam
    knowledge: Knowledge
    mistakes_due: int

    @property
    def steps(self) -> list[Step]:
        taught = map(self._lesson, lessons(self.knowledge.rules))
        plan = Step("Plan your trip", "plan.show", note="What to bring, and a page to take along.")
        return [*taught, self._exam, plan]

    @property
    def next(self) -> Step:
        """Nothing interrupts an exam or a lesson, and mistakes wait until one lesson is passed."""
        if self._is_in_the_exam:
            return self._exam
        *course, plan = self.steps
        upcoming = next((step for step in course if not step.is_done), plan)
        if self._exam.is_done:
            upcoming = plan  # whoever passes it needs no lessons
        is_begun = upcoming.fields.get("topic") in self.course.checked
        if self.mistakes_due and any(step.is_done for step in course) and not is_begun:
            title = f"Go over {words.count(self.mistakes_due, 'hand')} that you got wrong"
            return Step(title, "learn.practice.show", {"topic": "mistakes"})
        return upcoming

    def _lesson(self, lesson: Lesson) -> Step:
        page = Step(lesson.title, "learn.lesson", {"name": lesson.name})
        drill = Step(lesson.title, "learn.practice.show", {"topic": lesson.name})
        if to_go := self.course.to_go(lesson):
            step = drill if lesson.name in self.course.checked else page
            return step._replace(note=f"{words.count(len(to_go), 'right answer')} to pass.")
        if missed := self.knowledge.missed(lesson.skills):
            note = f"Passed. Worth a review: {words.count(len(missed), 'hand')} went wrong."
            return page._replace(note=note, is_done=True)
        return page._replace(note="Passed.", is_done=True)

    @property
    def _is_in_the_exam(self) -> bool:
        view = exam.next_hand(self.exam)
        return view is not None and view.rules.table == CASINO.table

    @property
    def _exam(self) -> Step:
        results = exam.results_at(self.exam, CASINO.table)
        passed = [result.rules for result in results if exam.is_ready(result)]
        note = f"{exam.HANDS} hands with no hints. It says whether you are ready."
        if self._is_in_the_exam:
            note = f"Under way: hand {len(self.exam.answers) + 1} of {len(self.exam.questions)}."
        elif key_of(self.knowledge.rules) in passed:
            note = "Passed: you are ready."
        elif passed:
            note = "Passed under other rules. Worth taking again for these."
        elif results:
            right, needed = results[-1].asked - results[-1].wrong, exam.HANDS - exam.MOST_WRONG
            note = f"Not passed yet: {right} of {results[-1].asked} right, and it takes {needed}."
        return Step("The exam", "learn.exam.show", note=note, is_done=bool(passed))
