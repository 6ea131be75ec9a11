"""Jinja, apart from Flask's own environment so that no template can reach the session."""

from functools import cache
from typing import Any

from flask import request
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..coach import counting
from ..coach.cells import layout
from ..coach.odds import best_move
from ..game.cards import Card, rank_of
from ..game.moves import Move, table_moves
from ..game.rules import CHIP, CHOICES, TABLES
from ..wording import coach, history, problems, rules, table, words
from . import plots
from .assets import asset, folder
from .turns import link

templates = Environment(
    loader=FileSystemLoader(folder("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render(template: str, **context: Any) -> str:
    return templates.get_template(template).render(context)


def notice() -> str:
    return problems.NOTICES.get(request.args.get("notice", ""), "")


def cards_in_address(values: tuple[int, ...]) -> str:
    """Cards as an address writes them: "T+6"."""
    return "+".join(map(rank_of, sorted(values, reverse=True)))


@cache
def card_face(card: Card | None) -> Markup:
    return Markup(render("parts/card.html", card=card))


@cache
def artwork() -> Markup:
    return Markup(render("parts/artwork.svg"))


templates.globals.update(
    {helper.__name__: helper for helper in (asset, link, notice, cards_in_address)},
    card_face=card_face,
    artwork=artwork,
    best_move=best_move,
    layout=layout,
    table_moves=table_moves,
    counting=counting,
    plots=plots,
    words=words,
    say_coach=coach,
    say_history=history,
    say_rules=rules,
    say_table=table,
    Move=Move,
    CHIP=CHIP,
    CHOICES=CHOICES,
    TABLES=TABLES,
)
