"""Every round as CSV. No cell holds anything that a player typed, so none can be a formula."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain

from flask import Blueprint, Response

from ..game.moves import count_mistakes
from ..game.rules import CHIP
from ..store import history
from ..web.turns import current_session
from ..wording import rules, words
from ..wording.history import when

blueprint = Blueprint("export", __name__)

COLUMNS = [
    *("id", "finished_utc", "table", "round", "rules", "player", "dealer", "moves", "result"),
    *("bet", "net", "chips_after", "mistakes", "mistake_cost"),
]


@blueprint.get("/history.csv")
def download() -> Response:
    batches = history.everything(current_session())
    rows = (map(_row, batch) for batch in batches)
    headers = {"Content-Disposition": 'attachment; filename="blackjack-history.csv"'}
    return Response(_lines(chain([[COLUMNS]], rows)), mimetype="text/csv", headers=headers)


def _lines(batches: Iterable[Iterable[Iterable[object]]]) -> Iterator[str]:
    for batch in batches:
        text = io.StringIO()
        csv.writer(text).writerows(batch)
        yield text.getvalue()


def _row(entry: history.Entry) -> list[object]:
    start = [entry.id, when(entry.finished_at), entry.table, entry.number]
    if (round_ := entry.round) is None:
        return [*start, "unreadable", *[""] * (len(COLUMNS) - len(start) - 1)]
    cost = sum(grade.cost for grade in entry.grades)
    money = round_.bet, round_.net, round_.player.chips
    return [
        *start,
        rules.summary(round_.rules),
        " / ".join(" ".join(hand.cards) for hand in round_.player.hands),
        " ".join(round_.dealer.hand.cards),
        " ".join(round_.moves),
        round_.result,
        *(words.exact(amount * round_.rules.stakes) for amount in money),
        count_mistakes(entry.grades),
        f"{cost * round_.bet / CHIP:.4f}",
    ]
