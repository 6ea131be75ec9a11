"""A Flask-Session backend that applies each change exactly once.

The stock backends let the last writer win, so copies of one post are all applied. Here each part
of a session (a table, the settings, practice) is a row with a revision, and a save goes through
only if the revision is still the one that was read.
"""

import hashlib
import re
import time
from datetime import timedelta
from typing import Any

from flask import Flask, Request, Response
from flask_session.base import ServerSideSession, ServerSideSessionInterface

from . import schema
from .database import Database, Execute
from .errors import Conflict, StoreError

SESSION_ID = re.compile(r"[A-Za-z0-9_-]{43}")

READ = "SELECT part, revision, data, saved_at FROM sessions WHERE player = :player"
# Both also stop a server that is still running after a newer one has migrated the database.
INSERT = f"""
    INSERT INTO sessions (player, part, revision, data, saved_at)
    SELECT :player, :part, 1, :data, :now FROM schema_version WHERE version = {schema.VERSION}
    ON CONFLICT DO NOTHING"""
UPDATE = f"""
    UPDATE sessions SET revision = revision + 1, data = :data, saved_at = :now
    WHERE player = :player AND part = :part AND revision = :seen
    AND (SELECT version FROM schema_version) = {schema.VERSION}"""
KEEP_DAMAGED = """
    INSERT INTO damaged (player, part, revision, data)
    SELECT player, part, revision, data FROM sessions WHERE player = :player AND part = :part
    ON CONFLICT DO NOTHING"""

EXPIRED = "SELECT player FROM sessions GROUP BY player HAVING max(saved_at) < :cutoff"
PLAYED_SINCE = "SELECT 1 FROM sessions WHERE player = :player AND saved_at >= :cutoff"


class Session(ServerSideSession):
    """Maps each part's name to its serialized state."""

    sid: str

    def __init__(self, sid: str, database: Database, has_cookie: bool) -> None:
        super().__init__(sid=sid)
        self.database, self.has_cookie = database, has_cookie
        self.send_cookie = False
        self.failure: StoreError | None = None
        self.revisions: dict[str, int] = {}
        self.saved_at: dict[str, float] = {}
        self.now = time.time()
        self.changed: set[str] = set()
        self.damaged: set[str] = set()
        self.writes: list[tuple[str, dict[str, object]]] = []

    @property
    def player(self) -> bytes:
        """The database never holds the id itself, so a copy of it opens nobody's game."""
        return hashlib.sha256(self.sid.encode()).digest()[:16]

    def put(self, part: str, data: str) -> None:
        self[part] = data
        self.changed.add(part)

    def read(self, statement: str, **values: object) -> list[Any]:
        """Here and in `write`, :player is this session's."""
        return self.database.read(statement, player=self.player, **values)

    def write(self, statement: str, **values: object) -> None:
        """Runs later, in the same transaction that saves the changed parts."""
        self.writes.append((statement, values))


class SessionInterface(ServerSideSessionInterface):
    ttl = False  # makes Flask-Session add its session_cleanup command

    def __init__(self, app: Flask, database: Database, sessionless: tuple[str, ...]) -> None:
        super().__init__(app)
        self.database, self.sessionless = database, sessionless

    def open_session(self, app: Flask, request: Request) -> Session:
        """An id with no rows is kept: a visitor has a cookie long before they have any data."""
        sid = request.cookies.get(self.get_cookie_name(app), "")
        has_cookie = SESSION_ID.fullmatch(sid) is not None
        session = Session(sid if has_cookie else self._new_id(), self.database, has_cookie)
        if request.path.startswith(self.sessionless):
            return session
        # A post from another site comes without the cookie; a new one would replace the player's.
        session.send_cookie = not has_cookie and request.method == "GET"
        try:
            rows = self._retrieve_session_data(session.player) if has_cookie else {}
        except StoreError as error:
            # No error handler is in reach yet, so the first guard raises this.
            session.failure, rows = error, {}
        for part, row in rows.items():
            session.revisions[part], session[part], session.saved_at[part] = row
        return session

    def commit(self, session: Session) -> None:
        """Saves now. Flask would wait for the response, too late to say that it failed."""
        self._upsert_session(self.app.permanent_session_lifetime, session, session.player)
        session.send_cookie = True

    def forget(self, session: Session) -> None:
        """Deletes all the player's data. Revisions start again, so the id must too."""
        self._delete_session(session.player)
        session.sid, session.send_cookie = self._new_id(), True

    def save_session(self, app: Flask, session: Any, response: Response) -> None:
        if session.send_cookie:
            response.set_cookie(
                self.get_cookie_name(app),
                session.sid,
                max_age=app.permanent_session_lifetime,
                secure=self.get_cookie_secure(app),
                httponly=True,
                samesite="Lax",
            )

    def _new_id(self) -> str:
        return self._generate_sid(32)

    def _retrieve_session_data(self, store_id: bytes) -> dict[str, Any]:
        return {part: rest for part, *rest in self.database.read(READ, player=store_id)}

    def _upsert_session(self, lifetime: timedelta, session: Session, store_id: bytes) -> None:
        with self.database.writing() as execute:
            for part in session.changed:
                row = {"player": store_id, "part": part, "data": session[part], "now": session.now}
                if part in session.damaged:
                    execute(KEEP_DAMAGED, **row)
                seen = session.revisions.get(part, 0)
                if execute(UPDATE if seen else INSERT, **row, seen=seen).rowcount != 1:
                    schema.check_version(execute(schema.READ_VERSION))
                    raise Conflict(part)
            for statement, values in session.writes:
                execute(statement, player=store_id, **values)

    def _delete_session(self, store_id: bytes) -> None:
        with self.database.writing() as execute:
            _delete(execute, store_id)

    def _delete_expired_sessions(self) -> None:
        cutoff = time.time() - self.app.permanent_session_lifetime.total_seconds()
        deleted = 0
        # One at a time, so that nobody's move waits for the whole clean-up.
        for (player,) in self.database.read(EXPIRED, cutoff=cutoff):
            with self.database.writing() as execute:
                if not list(execute(PLAYED_SINCE, player=player, cutoff=cutoff)):
                    _delete(execute, player)
                    deleted += 1
        print(f"Expired sessions deleted: {deleted}")


def _delete(execute: Execute, player: bytes) -> None:
    schema.check_version(execute(schema.READ_VERSION))
    for table in schema.PLAYER_TABLES:
        execute(f"DELETE FROM {table.name} WHERE player = :player", player=player)
