"""Progress, the list of past rounds, and one round replayed."""

import re

from flask import Blueprint, abort, request

from .. import play
from ..coach.chart import chart
from ..game.moves import count_mistakes
from ..game.view import view_round
from ..progress import progress
from ..store import history
from ..web.choices import asked_table
from ..web.templating import render
from ..web.turns import current_session

blueprint = Blueprint("history", __name__)

PAGE_SIZE = 20


@blueprint.get("/history")
def show() -> str:
    session = current_session()
    table, mistakes_only = asked_table(), bool(request.args.get("mistakes"))
    before = _number(request.args["before"]) if "before" in request.args else None
    entries = history.page(session, table, mistakes_only, before, PAGE_SIZE + 1)
    last = entries[PAGE_SIZE - 1] if len(entries) > PAGE_SIZE else None
    tables = [] if before else progress(session, table)
    return render(
        "history.html",
        tables=[(found, chart(found.rules)) for found in tables],
        rounds=[_line(entry) for entry in entries[:PAGE_SIZE]],
        table=table,
        mistakes_only=mistakes_only,
        is_first_page=before is None,
        older=last and (last.number if table else last.id),
    )


@blueprint.get("/history/<round_id>")
def replay(round_id: str) -> str:
    entry = history.find(current_session(), _number(round_id))
    if entry is None or entry.round is None:
        abort(404)
    return render(
        "round.html",
        number=entry.number,
        finished_at=entry.finished_at,
        verdicts=[play.verdict(entry.round, entry.grades, n) for n in range(len(entry.grades))],
        end=view_round(entry.round),
        chips_before=entry.round.chips_before,
    )


def _line(entry: history.Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "table": entry.table,
        "number": entry.number,
        "view": entry.round and view_round(entry.round),
        "mistakes": count_mistakes(entry.grades),
    }


def _number(text: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,18}", text) else abort(404)
