"""Static files, under addresses that change when they do, so that browsers keep them for good."""

import hashlib
from pathlib import Path
from typing import NamedTuple

TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Asset(NamedTuple):
    body: bytes
    mimetype: str
    version: str


def folder(name: str) -> Path:
    """In a wheel the folder is inside the package; in a checkout, beside it."""
    package = Path(__file__).resolve().parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


def load(static: Path) -> dict[str, Asset]:
    bodies = {path.name: path.read_bytes() for path in static.iterdir() if path.suffix in TYPES}
    # One request for all the style sheets. The base comes first so that the others can refine it.
    sheets = sorted(static.glob("css/*.css"), key=lambda path: (path.stem != "base", path.stem))
    bodies["site.css"] = b"\n".join(path.read_bytes() for path in sheets)
    return {
        name: Asset(body, TYPES[Path(name).suffix], hashlib.sha256(body).hexdigest()[:12])
        for name, body in bodies.items()
    }


ASSETS = load(folder("static"))


def asset(name: str) -> str:
    return f"/static/{name}?v={ASSETS[name].version}"
