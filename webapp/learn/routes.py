"""The course in basic strategy: its lessons, and where the player stands in it."""

from flask import Blueprint, abort, render_template

from ..coach.chart import chart
from ..coach.queue import PAGES
from ..store import reviews
from ..store.rule_keys import key_of
from ..ui import grids
from ..web.address import rules_in_address
from ..web.turns import current_session
from . import exam, exam_routes, page, practice_routes
from .knowledge import Knowledge
from .lessons import lessons
from .state import EXAM, chosen_rules

blueprint = Blueprint("learn", __name__)
blueprint.register_blueprint(practice_routes.blueprint)
blueprint.register_blueprint(exam_routes.blueprint)


@blueprint.get("/learn")
def show() -> str:
    knowledge = _knowledge()
    rules = knowledge.rules
    listed = [page.lesson(knowledge, lesson.name) for lesson in lessons(rules)]
    results = [r for r in EXAM.load(current_session()).results if r.rules == key_of(rules)]
    return render_template(
        "learn/course.html",
        rules=rules,
        lessons=listed,
        upcoming=next((lesson for lesson in listed if lesson.needed), None),
        is_ready=results and exam.is_ready(results[-1]),
        hands=exam.HANDS,
        known=page.progress(knowledge, knowledge.mistakes(rules.table)),
    )


@blueprint.get("/learn/<name>")
def lesson(name: str) -> str:
    knowledge = _knowledge()
    rules = knowledge.rules
    if name not in (lesson.name for lesson in lessons(rules)):
        abort(404)
    shown = page.lesson(knowledge, name)
    return render_template(
        "learn/lesson.html",
        rules=rules,
        lesson=shown,
        grids=grids.strategy(rules, chart(rules), shown.rows),
        legend=grids.legend(rules, chart(rules), shown.rows),
    )


def _knowledge() -> Knowledge:
    session = current_session()
    rules = rules_in_address(otherwise=chosen_rules(session))
    chart(rules, PAGES)
    return Knowledge(reviews.everything(session), rules, session.now)
