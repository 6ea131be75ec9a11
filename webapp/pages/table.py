"""The three tables."""

from functools import partial

from flask import Blueprint, Response, current_app, request

from .. import play
from ..coach.grading import advise
from ..game.moves import Move
from ..game.rules import CHIP, CLASSIC, TABLES
from ..game.table import Table
from ..game.view import view_table
from ..reading import Refused
from ..reading.numbers import read_bet
from ..store import parts
from ..store.formats import Grades, Settings
from ..web.templating import render
from ..web.turns import (
    Rejected,
    commit,
    current_session,
    field,
    posted_move,
    see_other,
    take_turn,
    turn,
)

blueprint = Blueprint("table", __name__)

TABLE = f"/<any({', '.join(TABLES)}):name>"
CHIPS = ("1", "5", "25", "100")
CHIP_BUTTONS = (*CHIPS, "clear")


@blueprint.get("/")
def home() -> Response:
    return see_other(f"/{parts.last_table(current_session(), otherwise=CLASSIC.table)}")


@blueprint.get(TABLE)
def show(name: str) -> Response:
    table, grades = parts.load_table(current_session(), name)
    return _page(table, grades, request.args.get("bet"))


@blueprint.post(TABLE)
def move(name: str) -> Response:
    session, address = current_session(), f"/{name}"
    take_turn(name, back=address)
    table, grades = parts.load_table(session, name)
    if "chip" in request.form and table.rules.stakes:
        return see_other(address, bet=_stacked_bet(table), chip=field("chip")[:5])
    chosen = posted_move()
    if chosen not in table.legal_moves:
        raise Rejected("illegal")
    if chosen is not Move.DEAL:
        play.make_move(session, table, grades, chosen)
        return commit(address, notice="bought-in" if chosen is Move.BUY_IN else None)
    typed = request.form.get("bet", "")
    try:
        bet = read_bet(typed, table.chips) if table.rules.stakes else CHIP
    except Refused as refusal:
        return _page(table, grades, typed, str(refusal))
    play.deal(session, table, current_app.config["SHUFFLE"], bet)
    return commit(address)


@blueprint.post(f"{TABLE}/coach")
def set_coach(name: str) -> Response:
    session = current_session()
    take_turn(parts.SETTINGS, back=f"/{name}")
    settings = parts.load(session, parts.SETTINGS, Settings)
    match field("coach"):
        case "off" | "after" | "before" as coaching:
            settings.coach = coaching
        case _:
            raise Rejected("unknown")
    parts.save(session, parts.SETTINGS, settings)
    return commit(f"/{name}")


def _stacked_bet(table: Table) -> int | str:
    """The bet in the field with one more chip on it, as far as the limit allows."""
    if field("chip") not in CHIPS:
        return ""
    try:
        bet = read_bet(request.form.get("bet", ""), table.chips)
    except Refused:
        bet = 0
    return min(bet + int(field("chip")) * CHIP, table.highest_bet) // CHIP


def _page(table: Table, grades: Grades, typed_bet: str | None, error: str = "") -> Response:
    coaching = parts.load(current_session(), parts.SETTINGS, Settings).coach
    view = view_table(table)
    verdict = advice = None
    if coaching != "off" and table.round and grades:
        verdict = play.verdict(table.round, grades, len(grades) - 1)
    if coaching == "before" and view.round and view.in_play:
        advice = advise(view.round.decision)
    pressed = request.args.get("chip")
    html = render(
        "table.html",
        table=view,
        coaching=coaching,
        verdict=verdict,
        advice=advice,
        typed_bet=typed_bet,
        error=error,
        chips=CHIP_BUTTONS,
        pressed_chip=pressed if pressed in CHIP_BUTTONS else None,
        animate=not (request.query_string or error),
        turn=turn(view.rules.table),
        settings_turn=turn(parts.SETTINGS),
    )
    response = Response(html, 422 if error else 200)
    if view.round and view.in_play:
        # The coach thinks while the player does, so that the move finds its odds ready.
        response.call_on_close(partial(advise, view.round.decision))
    return response
