"""Every round as CSV. No cell holds anything that a player typed, so none can be a formula."""

import csv
import io
from collections.abc import Iterator, Sequence
from threading import Lock, Semaphore

from flask import Blueprint, Response

from ..game.moves import count_mistakes
from ..game.players import Spot
from ..game.rules import CHIP
from ..store import history
from ..ui.wording import rules, words
from ..web.errors import error_page
from ..web.settings import DOWNLOADS_AT_ONCE
from ..web.turns import current_session

blueprint = Blueprint("export", __name__)

# Replaying a long history takes seconds, and the tables must keep their threads and their turn.
_places, _one_at_a_time = Semaphore(DOWNLOADS_AT_ONCE), Lock()

COLUMNS = [
    *("id", "finished_utc", "table", "round", "rules", "player", "dealer", "moves", "result"),
    *("bet", "net", "chips_after", "mistakes", "mistake_cost", "true_count"),
    *("spots", "other_players", "system"),
]


@blueprint.get("/history.csv")
def download() -> Response:
    if not _places.acquire(blocking=False):
        return error_page("downloads", 503)
    headers = {"Content-Disposition": 'attachment; filename="blackjack-history.csv"'}
    lines = _lines(history.everything(current_session()))
    response = Response(lines, mimetype="text/csv", headers=headers)
    response.call_on_close(_places.release)
    return response


def _lines(batches: Iterator[list[history.Entry]]) -> Iterator[str]:
    rows: list[Sequence[object]] = [COLUMNS]
    while rows:
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        yield text.getvalue()
        with _one_at_a_time:
            rows = [_row(entry) for entry in next(batches, [])]


def _row(entry: history.Entry) -> list[object]:
    start = [entry.id, words.when(entry.finished_at), entry.table, entry.number]
    if (round_ := entry.round) is None:
        return [*start, "unreadable", *[""] * (len(COLUMNS) - len(start) - 1)]
    cost = sum(grade.cost for grade in entry.grades)
    money = round_.bet, round_.net, round_.player.chips
    return [
        *start,
        rules.summary(round_.rules),
        _cards(round_.player.spots),
        " ".join(round_.dealer.hand.cards),
        " ".join(round_.moves),
        round_.result,
        *(words.exact(amount if round_.rules.stakes else 0) for amount in money),
        count_mistakes(entry.grades),
        f"{cost * round_.bet / CHIP:.4f}",
        f"{entry.at_bet.count:z.2f}" if entry.at_bet else "",
        round_.setup.spots,
        _cards(round_.others),
        entry.at_bet.system if entry.at_bet else "",
    ]


def _cards(spots: list[Spot]) -> str:
    return " | ".join(" / ".join(" ".join(hand.cards) for hand in spot.hands) for spot in spots)
