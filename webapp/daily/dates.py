"""Reading a date, and the calendar of scores."""

import re
from calendar import Calendar
from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from ..store.days import Score
from ..ui.forms import ValidationError, quoted, tidy

FIRST_DAY = date(2000, 1, 1)
DAY = timedelta(days=1)
YEAR_FIRST = re.compile(r"(\d{4}) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d\d?)|(\d{4})(\d\d)(\d\d)")


class Month(NamedTuple):
    """A page of the calendar, with the player's whole record."""

    first: date
    today: date
    weeks: list[list[date | None]]
    earlier: date | None
    later: date | None
    scores: Mapping[date, Score]
    best: int | None
    run: int
    played: int


def read_date(typed: str, today: date) -> date:
    text = tidy(typed)
    if text.lower() in ("", "today"):
        return today
    if not (found := YEAR_FIRST.fullmatch(text)):
        raise ValidationError("date", f"{quoted(text)} is not a date like {today}, year first.")
    try:
        day = date(*map(int, filter(None, found.groups())))
    except ValueError:
        raise ValidationError("date", f"The calendar has no {quoted(text)}.") from None
    if day > today:
        raise ValidationError(
            "date", f"{in_words(day)} has not come yet. Today is {in_words(today)}."
        )
    if day < FIRST_DAY:
        raise ValidationError("date", f"The first twelve are those of {in_words(FIRST_DAY)}.")
    return day


def in_words(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def name_of(day: date, today: date) -> str:
    return "Today's twelve" if day == today else f"The twelve of {in_words(day)}"


def run_of_days(scores: Mapping[date, Score], today: date) -> int:
    """Days in a row, each played on its own date. Today's game does not break it by waiting."""
    kept = {day for day, found in scores.items() if found.in_time and found.score is not None}
    last, length = today if today in kept else today - DAY, 0
    while last - length * DAY in kept:
        length += 1
    return length


def month_of(day: date, today: date, scores: Mapping[date, Score]) -> Month:
    first = day.replace(day=1)
    following = (first + 31 * DAY).replace(day=1)
    weeks = Calendar().monthdatescalendar(day.year, day.month)
    finished = [found.score for found in scores.values() if found.score is not None]
    return Month(
        first,
        today,
        [[one if one.month == day.month else None for one in week] for week in weeks],
        first - DAY if first > FIRST_DAY else None,
        following if following <= today else None,
        scores,
        max(finished, default=None),
        run_of_days(scores, today),
        len(finished),
    )
