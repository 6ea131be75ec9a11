"""A blueprint for each page. A view parses, calls the game, and renders or redirects."""

from . import (
    chart,
    counting,
    course,
    drills,
    exam,
    export,
    health,
    history,
    indices,
    odds,
    plan,
    practice,
    rules,
    table,
    your_data,
)

BLUEPRINTS = [
    page.blueprint
    for page in (
        *(table, rules, chart, odds, course, practice, exam, plan, counting, drills, indices),
        *(history, export, your_data, health),
    )
]
