"""A blueprint for each page. A view parses, calls the game, and renders or redirects."""

from .counting import drill_routes as drills
from .counting import index_routes as indices
from .counting import routes as counting
from .history import export_routes as export
from .history import routes as history
from .learn import exam_routes as exam
from .learn import practice_routes as practice
from .learn import routes as course
from .lookup import chart_routes as chart
from .lookup import routes as odds
from .plan import routes as plan
from .table import routes as table
from .table import rules_routes as rules
from .web import health
from .your_data import routes as your_data

BLUEPRINTS = [
    page.blueprint
    for page in (
        *(table, rules, chart, odds, course, practice, exam, plan, counting, drills, indices),
        *(history, export, your_data, health),
    )
]
