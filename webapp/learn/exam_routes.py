"""The exam."""

from flask import Blueprint, Response, render_template, request, url_for

from ..coach.chart import chart
from ..coach.queue import PAGES
from ..game.rules import Rules
from ..store.rule_keys import rules_of
from ..ui import coaching
from ..ui.felt import buttons, felt
from ..ui.wording.rounds import question
from ..web.address import rules_in_address
from ..web.turns import check_turn, commit, current_session, posted_move, turn
from . import exam
from .state import EXAM, Exam, chosen_rules, note_answers

blueprint = Blueprint("exam", __name__)


@blueprint.get("/exam")
def show() -> str:
    session = current_session()
    state = EXAM.load(session)
    if view := exam.next_hand(state):
        return render_template(
            "learn/exam_hand.html",
            rules=view.rules,
            felt=felt(view),
            status=question(view),
            buttons=buttons(view.rules, view, view.decision.legal),
            number=len(state.answers) + 1,
            hands=len(state.questions),
            next_rules=_rules_for_the_next(state),
            turn=turn(EXAM.name),
        )
    result, errors = state.results[-1] if state.results else None, exam.errors(state)
    return render_template(
        "learn/exam.html",
        rules=_rules_for_the_next(state),
        hands=exam.HANDS,
        needed=exam.HANDS - exam.MOST_WRONG,
        result=result,
        examined=rules_of(result.rules) if result else None,
        right=result.asked - result.wrong if result else 0,
        is_ready=result and exam.is_ready(result),
        errors=[(felt(error.before), coaching.on_verdict(error)) for error in errors],
        cost=100 * exam.cost_per_round(errors),
        turn=turn(EXAM.name),
    )


@blueprint.post("/exam")
def answer() -> Response:
    session = current_session()
    check_turn(EXAM.name, back=url_for(".show"))
    state = EXAM.load(session)
    if "start" in request.form:
        rules = _rules_for_the_next(state)
        chart(rules, PAGES)
        state = exam.start(state, rules, EXAM.chooser(session))
    else:
        note_answers(session, exam.answer(state, posted_move(), session.now))
    EXAM.save(session, state)
    return commit(url_for(".show"))


def _rules_for_the_next(state: Exam) -> Rules:
    """Those in the address, else those of the last exam, else those last practised."""
    last = rules_of(state.rules) if state.rules else chosen_rules(current_session())
    return rules_in_address(otherwise=last)
