"""The exam: fifty hands with no hints. It is stored whole, so a reload changes nothing."""

from random import Random

from ..coach.cells import INSURANCE_CHANCE
from ..coach.chart import chart
from ..coach.grading import Verdict, decision_cell, grade
from ..game.moves import IllegalMoveError, Move
from ..game.rules import Rules
from ..game.view import RoundView
from ..store import parts
from ..store.formats.practice import Exam, ExamResult
from ..store.rule_keys import key_of, rules_of
from ..store.sessions import Session
from .course import lessons, skills
from .questions import make_up
from .schedule import note_answer, note_mistake

PART = "exam"
HANDS = 50
MOST_WRONG = 2  # the standard
FROM_EVERY_LESSON = 3
RESULTS_KEPT = 100


def load(session: Session) -> Exam:
    return parts.load(session, PART, Exam)


def is_ready(result: ExamResult) -> bool:
    return result.wrong <= MOST_WRONG


def next_hand(exam: Exam) -> RoundView | None:
    unanswered = exam.questions[len(exam.answers) :]
    return unanswered[0].view(rules_of(exam.rules)) if unanswered else None


def start(session: Session, rules: Rules) -> None:
    """Fifty different cells: some from every lesson, and the costlier, the likelier."""
    chooser = Random(f"{session.sid} exam {session.revision(PART)}")
    # A waiting time for each, so that sorting draws without replacement. The root evens them out.
    wait = {s.subject: chooser.expovariate((s.worth + s.chance / 50) ** 0.5) for s in skills(rules)}
    for lesson in lessons(rules):
        for skill in sorted(lesson.skills, key=lambda s: wait[s.subject])[:FROM_EVERY_LESSON]:
            wait[skill.subject] = 0
    chosen = sorted(skills(rules), key=lambda skill: wait[skill.subject])[:HANDS]
    questions = [make_up(rules, skill, chooser) for skill in chooser.sample(chosen, HANDS)]
    parts.save(session, PART, Exam(key_of(rules), questions, [], load(session).results))


def answer(session: Session, move: Move) -> None:
    exam = load(session)
    view = next_hand(exam)
    if view is None or move not in view.decision.legal:
        raise IllegalMoveError(move)
    exam.answers.append(move)
    if next_hand(exam) is None:
        _finish(session, exam)
    parts.save(session, PART, exam)


def errors(session: Session) -> list[Verdict]:
    """Of the latest exam, once it is over."""
    exam = load(session)
    return [] if next_hand(exam) else [found for found in _verdicts(exam) if found.grade.cost]


def cost_per_round(wrong: list[Verdict]) -> float:
    """In bets, for a player who makes these errors whenever their cells are dealt."""
    cost = 0.0
    for view, _, mark in wrong:
        cell = chart(view.rules).cells.get(decision_cell(view.decision))
        cost += mark.cost * (cell.chance if cell else INSURANCE_CHANCE)
    return cost


def _verdicts(exam: Exam) -> list[Verdict]:
    views = (question.view(rules_of(exam.rules)) for question in exam.questions)
    answered = zip(views, exam.answers, strict=True)
    return [Verdict(view, move, grade(view.decision, move)) for view, move in answered]


def _finish(session: Session, exam: Exam) -> None:
    """Only now do the answers reach practice, where they would have been hints."""
    wrong = 0
    for question, (view, move, mark) in zip(exam.questions, _verdicts(exam), strict=True):
        if mark.cost:
            note_mistake(session, question, view.rules, move)
            wrong += 1
        else:
            note_answer(session, question, view.rules, right=True)
    result = ExamResult(session.now, exam.rules, len(exam.questions), wrong)
    exam.results = [*exam.results, result][-RESULTS_KEPT:]
