"""Setting a table's rules."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, render_template, request, url_for

from ..coach.chart import chart
from ..coach.queue import PAGES, BusyError
from ..game.presets import PRESETS, Preset
from ..game.rules import TABLES, Rules
from ..game.table import Table
from ..store import parts
from ..ui.forms import ValidationError, quoted
from ..ui.forms.rules import read_choices
from ..web.turns import RejectedPostError, check_turn, commit, current_session, turn

blueprint = Blueprint("rules", __name__)

ADDRESS = f"/<any({', '.join(name for name in TABLES if TABLES[name].adjustable)}):name>/rules"


@blueprint.get(ADDRESS)
def show(name: str) -> str:
    """Rule fields in the address fill in the form."""
    return _page(parts.load_table(current_session(), name)[0])


@blueprint.post(ADDRESS)
def save(name: str) -> Response | tuple[str, int]:
    session, at_table = current_session(), url_for("table.show", name=name)
    kept: dict[str, Any] = {
        field: request.form[field][:20]
        for field in TABLES[name].adjustable
        if field in request.form
    }
    check_turn(name, back=url_for(".show", name=name, **kept), done=at_table)
    table, grades = parts.load_table(session, name)
    if table.in_play:
        raise RejectedPostError("mid-round")
    try:
        wanted = _posted_choices(table.rules)
    except ValidationError as error:
        return _page(table, error), 422
    rules = table.rules.choose(wanted)
    table.change_rules(rules)
    parts.save_table(session, table, grades)
    if rules.choices == wanted:
        return commit(at_table, "rules")
    return commit(at_table, "surrender-late" if rules.hole_card else "surrender-off")


def _posted_choices(current: Rules) -> dict[str, str]:
    if (preset := request.form.get("preset")) is not None:
        if preset not in _presets(current):
            raise ValidationError("preset", f"There is no preset {quoted(preset)}.")
        return PRESETS[preset].rules.choices
    if not request.form.keys() & current.adjustable:
        raise RejectedPostError("incomplete")
    return current.choices | read_choices(request.form, current)


def _presets(rules: Rules) -> dict[str, Preset]:
    return {key: preset for key, preset in PRESETS.items() if preset.rules.table == rules.table}


def _page(table: Table, error: ValidationError | None = None) -> str:
    rules, edge = table.rules, None
    with suppress(BusyError):  # the form works without it
        edge = chart(rules, PAGES).edge
    return render_template(
        "table/rules.html",
        rules=rules,
        chosen=rules.choices | request.args.to_dict() | request.form.to_dict(),
        presets=_presets(rules),
        edge=edge,
        in_play=table.in_play,
        error=error,
        turn=turn(rules.table),
    )
