"""The three tables."""

from flask import Blueprint, Response, current_app, render_template, request, url_for

from ..counting import marks
from ..counting.forms import read_count
from ..counting.state import COUNT_MODE, counting_at
from ..game.moves import Move
from ..game.rules import CHIP, CLASSIC, TABLES
from ..game.table import Table
from ..store import parts
from ..store.formats.base import Grades
from ..ui.forms import ValidationError, tidy
from ..ui.forms.numbers import read_bet
from ..web.notices import see_other
from ..web.turns import (
    CHOICE,
    RejectedPostError,
    check_turn,
    commit,
    current_session,
    field,
    posted_move,
    turn,
)
from . import play, rules_routes
from .page import table_page
from .state import SETTINGS
from .wording import COACHINGS

blueprint = Blueprint("table", __name__)
blueprint.register_blueprint(rules_routes.blueprint)

TABLE = f"/<any({', '.join(TABLES)}):name>"
CHIPS = ("1", "5", "25", "100")


@blueprint.get("/")
def home() -> Response:
    name = parts.last_table(current_session(), otherwise=CLASSIC.table)
    return see_other(url_for(".show", name=name))


@blueprint.get(TABLE)
def show(name: str) -> str:
    table, grades = parts.load_table(current_session(), name)
    return _page(table, grades, request.args.get("bet"))


@blueprint.post(TABLE)
def move(name: str) -> Response | tuple[str, int]:
    session, address = current_session(), url_for(".show", name=name)
    check_turn(name, back=address)
    table, grades = parts.load_table(session, name)
    typed = request.form.get("bet", "")
    try:
        if "chip" in request.form and table.rules.stakes:
            return _add_chip(table, typed, field("chip"))
        chosen = posted_move()
        if chosen not in table.legal_moves:
            raise RejectedPostError("illegal")
        if chosen is Move.DEAL:
            bet = read_bet(typed, table.chips) if table.rules.stakes else CHIP
            play.deal(session, table, current_app.config["SHUFFLE"], bet)
        else:
            play.make_move(session, table, grades, chosen)
    except ValidationError as error:
        return _page(table, grades, typed, error), 422
    return commit(address, "bought-in" if chosen is Move.BUY_IN else None)


@blueprint.post(f"{TABLE}/coach")
def set_coach(name: str) -> Response:
    """Between rounds this is sent with the table's form, so that a typed bet comes along."""
    session = current_session()
    address = url_for(".show", name=name, bet=request.form.get("bet", "")[:100] or None)
    token = "settings_turn" if "settings_turn" in request.form else "turn"
    check_turn(CHOICE, back=address, name=token)
    settings = SETTINGS.load(session)
    match field("coach"):
        case "off" | "after" | "before" as coaching:
            settings.coach = coaching
        case _:
            raise RejectedPostError("unknown")
    SETTINGS.save(session, settings)
    return commit(address)


@blueprint.post(f"{TABLE}/count")
def answer_count(name: str) -> Response | tuple[str, int]:
    session, address = current_session(), url_for(".show", name=name)
    check_turn(COUNT_MODE.name, back=address)
    table, grades = parts.load_table(session, name)
    try:
        given = read_count(field("count"))
    except ValidationError as error:
        return _page(table, grades, None, error), 422
    mode = marks.answer(counting_at(session, table.rules), table, given)
    COUNT_MODE.save(session, mode)
    return commit(address)


def _add_chip(table: Table, typed: str, chip: str) -> Response:
    """The bet in the field with one more chip on it, as far as the limit allows; or cleared."""
    name = table.rules.table
    if chip not in CHIPS:
        return see_other(url_for(".show", name=name, bet="", chip="clear"))
    so_far = 0 if tidy(typed) in ("", "0") else read_bet(typed, table.chips)
    bet = min(so_far + int(chip) * CHIP, table.highest_bet)
    return see_other(url_for(".show", name=name, bet=bet // CHIP, chip=chip))


def _page(
    table: Table, grades: Grades, typed_bet: str | None, error: ValidationError | None = None
) -> str:
    session = current_session()
    settings = SETTINGS.load(session)
    pressed = request.args.get("chip")
    return render_template(
        "table/table.html",
        rules=table.rules,
        page=table_page(table, grades, settings.coach, counting_at(session, table.rules)),
        typed_count=request.form.get("count", ""),
        count_turn=turn(COUNT_MODE.name),
        coaching=settings.coach,
        coachings=COACHINGS,
        is_first_visit=not session.rows,
        typed_bet=typed_bet,
        error=error,
        chip_values=CHIPS,
        pressed_chip=pressed if pressed in (*CHIPS, "clear") else None,
        turn=turn(table.rules.table),
        settings_turn=turn(CHOICE),
    )
