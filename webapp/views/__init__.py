"""A blueprint for each page. A view parses, calls the game, and renders or redirects."""

from . import (
    chart,
    course,
    drills,
    exam,
    export,
    health,
    history,
    odds,
    practice,
    rules,
    table,
    your_data,
)

BLUEPRINTS = [
    page.blueprint
    for page in (
        *(table, rules, chart, odds, course, practice, exam, drills),
        *(history, export, your_data, health),
    )
]
