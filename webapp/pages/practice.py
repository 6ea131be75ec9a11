"""The hand drill."""

from flask import Blueprint, Response, abort, request

from ..practice.hands import MIXED, TOPICS, Drill
from ..store import parts
from ..web.choices import asked_table
from ..web.templating import render
from ..web.turns import commit, current_session, link, posted_move, take_turn, turn

blueprint = Blueprint("practice", __name__)


@blueprint.get("/practice")
def show() -> str:
    drill, address = _drill()
    return render(
        "practice.html",
        topic=drill.topic,
        rules=drill.rules,
        chosen_table=asked_table(),
        view=drill.view,
        from_a_table=bool(drill.question and drill.question.moves),
        verdict=drill.last_answer(),
        streak=drill.last.streak,
        mastery=drill.mastery(),
        to_learn=len(drill.mistakes_to_learn()),
        address=address,
        turn=turn(parts.PRACTICE, drill.question),
    )


@blueprint.post("/practice")
def answer() -> Response:
    drill, address = _drill()
    take_turn(parts.PRACTICE, back=address, subject=drill.question)
    drill.answer(posted_move())
    return commit(address)


def _drill() -> tuple[Drill, str]:
    topic, table = request.args.get("topic"), asked_table()
    if topic not in (None, *TOPICS):
        abort(404)
    return Drill(current_session(), topic or MIXED, table), link(
        "/practice", topic=topic, table=table
    )
