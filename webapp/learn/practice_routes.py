"""Practising hands."""

from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for

from ..coach.chart import chart
from ..coach.queue import PAGES
from ..game.moves import Move
from ..game.rules import CASINO
from ..store import parts, reviews
from ..ui import coaching
from ..ui.felt import Button, buttons, felt
from ..ui.forms.rules import read_table
from ..ui.wording.coach import practice_status
from ..web.address import rules_in_address
from ..web.turns import check_turn, commit, current_session, page_time, posted_move, turn
from . import exam, page
from .knowledge import Knowledge
from .practice import EXAM_ERRORS, MIXED, TOPICS, HandPractice, has_topic
from .state import EXAM, PRACTICE, chosen_rules, note_answers

blueprint = Blueprint("practice", __name__)


@blueprint.get("/practice")
def show() -> str:
    practice = _practice()
    last = practice.last_answer
    return render_template(
        "learn/practice.html",
        rules=practice.rules,
        topic=practice.topic,
        topics=[topic for topic in ("hard", "soft", "pairs") if has_topic(practice.rules, topic)],
        question=_question(practice),
        verdict=coaching.on_verdict(last) if last else None,
        odds_fields=coaching.odds_fields(last.before.decision) if last else None,
        stays=practice.stays,
        streak=practice.state.streak,
        lesson=page.lesson(practice.knowledge, practice.topic) if practice.lesson else None,
        known=page.progress(practice.knowledge, practice.mistakes),
        story=practice.hand and practice.hand.question.player,
        rule_fields=_rule_fields(),
        address=_address(),
        turn=turn(PRACTICE.name, practice.hand and practice.hand.question),
    )


@blueprint.post("/practice")
def answer() -> Response:
    practice = _practice()
    check_turn(PRACTICE.name, back=_address(), covering=practice.hand and practice.hand.question)
    state, answers = practice.answer(posted_move())
    PRACTICE.save(current_session(), state)
    note_answers(current_session(), answers)
    return commit(_address())


def _practice() -> HandPractice:
    session, topic = current_session(), request.args.get("topic") or MIXED
    if topic not in TOPICS:
        abort(404)
    rules = rules_in_address(otherwise=chosen_rules(session))
    chart(rules, PAGES)
    table = read_table(request.args)
    if not table and not has_topic(rules, topic):
        rules = parts.table_rules(session, CASINO.table)
    return HandPractice(
        PRACTICE.load(session),
        Knowledge(reviews.everything(session), rules, page_time()),
        topic if has_topic(rules, topic) else MIXED,
        PRACTICE.chooser(session),
        session.saved_at(PRACTICE.name),
        table,
        exam.errors(EXAM.load(session)) if topic == EXAM_ERRORS else (),
    )


def _address() -> str:
    return url_for(".show", topic=request.args.get("topic"), **_rule_fields())


def _rule_fields() -> dict[str, Any]:
    return {name: request.args.get(name) for name in ("table", *CASINO.adjustable)}


def _question(practice: HandPractice) -> dict[str, Any] | None:
    if not practice.hand:
        return None
    view, last = practice.hand.view, practice.last_answer
    right = last.grade.chart_move if last and practice.stays else None
    return {
        "view": view,
        "felt": felt(view),
        "status": practice_status(last, view, practice.stays),
        "is_mistake": practice.hand.is_mistake,
        "buttons": buttons(view.rules, view, () if practice.stays else view.decision.legal, right),
        "next": Button(Move.DEAL, "Next hand") if practice.stays else None,
    }
