"""Blackjack in the browser. `create_app` is the only public name."""

from collections.abc import Mapping
from typing import Any

from flask import Flask

from .pages import PAGES
from .pages.service import SESSIONLESS
from .store.database import Database
from .store.sessions import SessionInterface
from .web import errors, guards, settings

__all__ = ["create_app"]


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """`config` overrides the environment: see docs/interface.md."""
    app = Flask(__name__, static_folder=None, template_folder=None)
    app.config.update(settings.from_environment(), **(config or {}))
    app.url_map.merge_slashes = False
    database = app.extensions["database"] = Database(app.config["DATABASE_URL"])
    app.session_interface = SessionInterface(app, database, SESSIONLESS)
    guards.install(app)
    errors.install(app)
    for page in PAGES:
        app.register_blueprint(page.blueprint)
    return app
