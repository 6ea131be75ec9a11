"""Jinja, apart from Flask's own environment so that no template can reach the session."""

from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import request
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup

from ..coach import counting
from ..coach.cells import layout
from ..coach.odds import best_move, odds
from ..game.cards import rank_of
from ..game.moves import Move, table_moves
from ..game.rules import CHIP, CHOICES, TABLES
from ..wording import coach, history, problems, rules, table, words
from . import plots
from .assets import asset, folder
from .turns import link


class _Context(Context):
    def call(self, function: Any, /, *arguments: Any, **named: Any) -> Any:
        # Jinja first asks if each callee wants the template's context. None of ours does.
        named.pop("_block_vars", None)
        named.pop("_loop_vars", None)
        return function(*arguments, **named)


class _Environment(Environment):
    """Without two of Jinja's habits that cost every page time and that no page needs."""

    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own ChainMap is walked, in Python, for every import on every page.
        return {**self.globals, **(d or {})}


templates = _Environment(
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


@lru_cache(maxsize=2048)
def reuse(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """For the parts of a page that come up again and again."""
    return macro(*arguments)


templates.globals.update(
    {helper.__name__: helper for helper in (asset, link, notice, cards_in_address)},
    reuse=reuse,
    odds_of=odds,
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
