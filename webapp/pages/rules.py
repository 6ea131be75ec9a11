"""Setting a table's rules."""

from flask import Blueprint, Response, request

from .. import play
from ..coach.chart import house_edge
from ..game.rules import PRESETS, TABLES, Rules
from ..game.table import Table
from ..reading import Refused, quoted
from ..reading.rules import read_rules
from ..store import parts
from ..web.templating import render
from ..web.turns import Rejected, commit, current_session, take_turn, turn

blueprint = Blueprint("rules", __name__)

ADDRESS = f"/<any({', '.join(name for name in TABLES if TABLES[name].adjustable)}):name>/rules"


@blueprint.get(ADDRESS)
def show(name: str) -> str:
    return _page(parts.load_table(current_session(), name)[0])


@blueprint.post(ADDRESS)
def save(name: str) -> Response:
    session = current_session()
    take_turn(name, back=f"/{name}/rules")
    table, grades = parts.load_table(session, name)
    if table.in_play:
        raise Rejected("mid-round")
    try:
        rules = _posted_rules(table.rules)
    except Refused as refusal:
        return Response(_page(table, refusal), 422)
    play.change_rules(session, table, grades, rules)
    return commit(f"/{name}", notice="rules" if rules.hole_card else "no-surrender")


def _posted_rules(current: Rules) -> Rules:
    if (preset := request.form.get("preset")) is not None:
        if preset not in _presets(current):
            raise Refused("preset", f"There is no preset {quoted(preset)}.")
        return PRESETS[preset]
    if not request.form.keys() & current.adjustable:
        raise Rejected("incomplete")
    return read_rules(request.form, current)


def _presets(rules: Rules) -> dict[str, Rules]:
    return {name: preset for name, preset in PRESETS.items() if preset.table == rules.table}


def _page(table: Table, refusal: Refused | None = None) -> str:
    rules = table.rules
    return render(
        "rules.html",
        rules=rules,
        chosen=rules.choices | request.form.to_dict(),
        presets=_presets(rules),
        edge=house_edge(rules),
        in_play=table.in_play,
        refusal=refusal,
        turn=turn(rules.table),
    )
