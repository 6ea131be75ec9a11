"""The counting drills."""

from functools import partial
from itertools import pairwise

from flask import Blueprint, Response, abort, render_template, request, url_for

from ..game.rules import CASINO
from ..learn.schedule import reviewed
from ..store import reviews
from ..ui.forms import ValidationError
from ..web.address import rules_shown
from ..web.turns import check_turn, commit, current_session, page_time, turn
from .drills import DRILLS, IN_ORDER
from .drills.base import Drill, Learner
from .state import COUNT_MODE, drill_part
from .wording import ramp_steps

blueprint = Blueprint("drills", __name__)


@blueprint.get("/practice/<key>")
def show(key: str) -> str:
    return _page(*_question(key))


@blueprint.post("/practice/<key>")
def answer(key: str) -> Response | tuple[str, int]:
    question, learner = _question(key)
    session, address = current_session(), url_for(".show", key=key)
    check_turn(key, back=address, covering=question)
    try:
        record = question.marked(learner.record, request.form)
    except ValidationError as error:
        return _page(question, learner, error), 422
    drill_part(key).save(session, record)
    if review_key := question.review_key(learner):
        change = partial(reviewed, right=record.streak > 0, now=session.now)
        reviews.update(session, CASINO.table, review_key, change)
    return commit(address)


def _question(key: str) -> tuple[Drill, Learner]:
    """It follows from what is stored, so a page need not write to ask it."""
    session, drill, part = current_session(), DRILLS.get(key) or abort(404), drill_part(key)
    rules, ramp = rules_shown(), COUNT_MODE.load(session).ramp
    scheduled = reviews.of_skills(session, CASINO.table)
    learner = Learner(rules, ramp, part.load(session), scheduled, page_time())
    return drill.ask(learner, part.chooser(session)), learner


def _page(question: Drill, learner: Learner, error: ValidationError | None = None) -> str:
    # Above a refused answer, the mark for the one before it would mislead.
    last = None if error else question.last_in(learner.record)
    return render_template(
        f"counting/drills/{question.__module__.rpartition('.')[2]}.html",
        drill=question,
        record=learner.record,
        ramp=ramp_steps(learner.ramp),
        last=last,
        just_passed=question.was_just_passed(learner.record)
        and not (error or "more" in request.args),
        was_right=last and last.is_right(learner.record.answer),
        following=dict(pairwise(IN_ORDER)).get(type(question)),
        typed=request.form.get("count", ""),
        error=error,
        turn=turn(question.key, question),
    )
