"""Progress, the list of past rounds, and one round replayed."""

import re

from flask import Blueprint, abort, render_template, request

from ..game.visible import view_round
from ..store import history
from ..table import play
from ..ui import coaching
from ..ui.felt import felt
from ..ui.forms import tidy
from ..ui.forms.rules import read_table
from ..ui.wording.rounds import result
from ..web.turns import current_session
from . import page as history_page
from .progress import progress
from .wording import cards_dealt, receipt

blueprint = Blueprint("history", __name__)

PAGE_SIZE = 20


@blueprint.get("/history")
def show() -> str:
    session, filters = current_session(), _filters()
    table, mistakes_only = filters["table"], filters["mistakes"] is not None
    before = _number(request.args["before"]) if "before" in request.args else None
    entries = history.page(session, table, mistakes_only, before, PAGE_SIZE + 1)
    last = entries[PAGE_SIZE - 1] if len(entries) > PAGE_SIZE else None
    is_first_page = before is None
    return render_template(
        "history/history.html",
        sections=[history_page.section(p) for p in progress(session, table)]
        if is_first_page
        else [],
        learning=history_page.learning(session) if is_first_page else None,
        rounds=[history_page.line(entry) for entry in entries[:PAGE_SIZE]],
        filters=filters,
        is_first_page=is_first_page,
        older=last and (last.number if table else last.id),
    )


@blueprint.get("/history/<round_id>")
def replay(round_id: str) -> str:
    entry = history.find(current_session(), _number(round_id))
    if entry is None or entry.round is None:
        abort(404)
    verdicts = [play.verdict(entry.round, entry.grades, n) for n in range(len(entry.grades))]
    end = view_round(entry.round)
    return render_template(
        "history/round.html",
        rules=end.rules,
        number=entry.number,
        finished_at=entry.finished_at,
        moves=[(felt(v.before), cards_dealt(v.before), coaching.on_verdict(v)) for v in verdicts],
        end=felt(end),
        last_cards=cards_dealt(end),
        result=result(end),
        receipt=receipt(end),
        chips_before=entry.round.chips_before,
        chips_after=entry.round.player.chips,
        count=entry.at_bet,
        filters=_filters(),
    )


def _filters() -> dict[str, str | None]:
    """As every link between these pages carries them."""
    is_off = tidy(request.args.get("mistakes", "")).lower() in ("", "0", "no", "off", "false")
    return {"table": read_table(request.args), "mistakes": None if is_off else "1"}


def _number(text: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,18}", text) else abort(404)
