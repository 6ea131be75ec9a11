"""The app's configuration, from BLACKJACK_* variables."""

import os
import random
from datetime import timedelta
from typing import Any

MAX_BODY = 16 * 1024
MAX_QUERY = 8 * 1024
LOCAL_HOSTS = ["localhost", "127.0.0.1"]


class BadSetting(ValueError):
    pass


def from_environment() -> dict[str, Any]:
    hosts = os.environ.get("BLACKJACK_TRUSTED_HOSTS", "").lower().replace(",", " ").split()
    return {
        "DATABASE_URL": os.environ.get("BLACKJACK_DATABASE_URL"),
        "SHUFFLE": random.SystemRandom().shuffle,
        "TRUSTED_HOSTS": LOCAL_HOSTS + hosts,
        "MAX_CONTENT_LENGTH": MAX_BODY,
        # Every port of localhost shares its cookies, so Flask's "session" would be overwritten.
        "SESSION_COOKIE_NAME": "blackjack_session",
        "SESSION_COOKIE_SECURE": _switch("BLACKJACK_SECURE_COOKIES"),
        "PERMANENT_SESSION_LIFETIME": timedelta(days=400),  # browsers keep no cookie longer
    }


def _switch(name: str) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value in ("1", "true", "yes", "on"):
        return True
    if value in ("", "0", "false", "no", "off"):
        return False
    raise BadSetting(f"{name} must be yes or no, not {value!r}")
