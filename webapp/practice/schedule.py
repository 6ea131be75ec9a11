"""When each spot comes back, by the FSRS algorithm."""

from datetime import UTC, datetime, timedelta

import fsrs
from msgspec.structs import replace

from ..coach.cells import spot_of
from ..coach.grading import Verdict, grade
from ..store import spots
from ..store.formats import Question, Study
from ..store.sessions import Session
from ..store.spots import Spot

STEPS = (timedelta(minutes=1), timedelta(minutes=10))  # two right answers in a row learn a spot
SCHEDULER = fsrs.Scheduler(learning_steps=STEPS, relearning_steps=STEPS, enable_fuzzing=False)


def is_learnt(study: Study | None) -> bool:
    return study is not None and fsrs.State(study.state) is fsrs.State.Review


def note_mistake(session: Session, mistake: Verdict) -> None:
    """A mistake at a table is a failed review, and that very hand is due at once."""
    view = mistake.before
    table, cell = view.rules.table, spot_of(view.decision)
    cards = " ".join(view.hand.face_up), " ".join(view.dealer.face_up)
    example, study = Question(table, *cards, view.decision.legal), None
    # Practice deals from a full shoe. It cannot drill what only the cards seen made wrong.
    if grade(example.view(view.rules).decision, mistake.move).cost:
        study = _review(spots.study_of(session, table, cell), False, session.now)
        study = replace(study, due=session.now, example=example)
    spots.save(session, table, cell, study, mistake.grade.cost * view.bet)


def note_answer(session: Session, spot: Spot, right: bool) -> None:
    spots.save(session, spot.table, spot.cell, _review(spot.study, right, session.now))


def _review(study: Study | None, right: bool, now: float) -> Study:
    card = fsrs.Card(card_id=0)
    if study:
        memory = fsrs.State(study.state), study.step, study.stability, study.difficulty
        card = fsrs.Card(0, *memory, last_review=datetime.fromtimestamp(study.reviewed, UTC))
    rating = fsrs.Rating.Good if right else fsrs.Rating.Again
    card, _ = SCHEDULER.review_card(card, rating, datetime.fromtimestamp(now, UTC))
    example = study.example if study else None
    strength = card.stability or 1, card.difficulty or 1  # a reviewed card always has both
    return Study(card.state.value, card.step or 0, *strength, card.due.timestamp(), now, example)
