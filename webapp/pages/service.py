"""Static files and the health check. Neither opens a session."""

from flask import Blueprint, Response, abort, request

from ..store.errors import StoreError, TooNew
from ..web.assets import ASSETS
from ..web.turns import sessions

blueprint = Blueprint("service", __name__)

SESSIONLESS = ("/static/", "/health", "/favicon.ico")


@blueprint.get("/static/<name>")
def static(name: str) -> Response:
    asset = ASSETS.get(name) or abort(404)
    # During an upgrade an old server may be asked for a new file; that answer must not be kept.
    current = request.args.get("v") == asset.version
    caching = "public, max-age=31536000, immutable" if current else "no-cache"
    return Response(asset.body, mimetype=asset.mimetype, headers={"Cache-Control": caching})


@blueprint.get("/health")
def health() -> Response:
    try:
        sessions().database.check()
    except StoreError as error:
        problem = "from a newer version" if isinstance(error, TooNew) else "unavailable"
        return Response(f"database {problem}\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")
