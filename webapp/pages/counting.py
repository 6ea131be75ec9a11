"""The Hi-Lo drill."""

from flask import Blueprint, Response, request

from ..practice.counting import CountingDrill
from ..reading import Refused
from ..reading.numbers import read_count
from ..store import parts
from ..web.templating import render
from ..web.turns import commit, current_session, take_turn, turn

blueprint = Blueprint("counting", __name__)

ADDRESS = "/practice/counting"


@blueprint.get(ADDRESS)
def show(typed: str = "", error: str = "") -> str:
    drill = CountingDrill(current_session())
    return render(
        "counting.html",
        cards=drill.cards,
        last_cards=drill.last_cards,
        last_answer=drill.last.answer,
        streak=drill.last.streak,
        typed=typed,
        error=error,
        turn=turn(parts.COUNTING),
    )


@blueprint.post(ADDRESS)
def answer() -> Response:
    take_turn(parts.COUNTING, back=ADDRESS)
    typed = request.form.get("count", "")
    try:
        CountingDrill(current_session()).answer(read_count(typed))
    except Refused as refusal:
        return Response(show(typed, str(refusal)), 422)
    return commit(ADDRESS)
