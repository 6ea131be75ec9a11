"""Long histories and long runs."""

import http.client
import random
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median

from webapp import play
from webapp.coach.grading import chart_move
from webapp.game.rules import CASINO, CHIP
from webapp.game.table import Table
from webapp.game.view import view_round
from webapp.store import parts
from webapp.store.database import Database
from webapp.store.sessions import INSERT, Session

from ..servers import Remote
from .load import Player, at_random, take_turns
from .measuring import megabytes, ms, report, running, scratch_file, timed

SID = "x" * 43
COOKIE = f"blackjack_session={SID}"


def fill(path, rounds):
    """Real rounds through the real code, one move in ten at random, but saved many at a time."""
    database, chance, table = Database(path), random.Random(0), Table(CASINO, chips=10**6 * CHIP)
    for _ in range(0, rounds, 100):
        session = Session(SID, database, has_cookie=True)
        for _ in range(100):
            play.deal(session, table, chance.shuffle, 10 * CHIP)
            while table.in_play:
                move = chart_move(view_round(table.round).decision)
                move = chance.choice(table.legal_moves) if chance.random() < 0.1 else move
                play.make_move(session, table, parts.load_table(session, "casino")[1], move)
        with database.writing() as execute:
            for statement, values in session.writes:
                execute(statement, player=session.player, **values)
    with database.writing() as execute:
        row = {"part": "casino", "data": session["casino"], "now": session.now}
        execute(INSERT, player=session.player, **row)
    database.close()


def session_bytes(path):
    """Without the undealt cards and the round, which come and go with the shoe."""
    with closing(sqlite3.connect(path)) as connection:
        query = (
            "SELECT length(data), length(json_remove(data, '$.undealt', '$.round')) FROM sessions"
        )
        return connection.execute(query).fetchone()


def history():
    """a Casino player with 100,000 rounds against one with 100; filling takes a few minutes"""
    with scratch_file() as few, scratch_file() as many:
        fill(few, 100)
        fill(many, 100_000)
        growth = Path(many).stat().st_size - Path(few).stat().st_size
        report("bytes on disk for each round, with indexes", growth / 99_900)
        (_, small), (whole, large) = session_bytes(few), session_bytes(many)
        detail = f"{large} against {small}; {whole} with the shoe and the round"
        report("bytes that the session grew", large - small, detail)
        with running(few) as young, running(many) as old:
            readers = [Remote(server.port, COOKIE) for server in (young, old)]
            times = [[timed(reader.get, "/history") for reader in readers] for _ in range(200)]
            _compare("/history", *zip(*times, strict=True))
            players = [Player(server.port, "/casino", cookie=COOKIE) for server in (young, old)]
            take_turns(players, 1000)
            _compare("a move", *(player.times for player in players))
            _export(old)


def _compare(label, few, many):
    detail = f"{ms(median(many))} against {ms(median(few))}"
    report(f"{label}, times as long", median(many) / median(few), detail, at_most=1.5)


def _export(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    before = peak = megabytes(server)
    connection.request("GET", "/history.csv", headers={"Cookie": COOKIE})
    response, size, lines = connection.getresponse(), 0, 0
    while chunk := response.read(100_000):
        size, lines, peak = (
            size + len(chunk),
            lines + chunk.count(b"\n"),
            max(peak, megabytes(server)),
        )
    report("MB that the export added", peak - before, f"for {lines:,} lines, {size / 1e6:.0f} MB")


def endurance():
    """memory over 100,000 random moves, at all three tables"""
    with scratch_file() as path, running(path) as server:
        sizes = []
        for seed in range(10):
            tables = ["/classic", "/showdown", "/casino", "/casino"]
            take_turns(
                [Player(server.port, table, seed, style=at_random) for table in tables], 2500
            )
            sizes.append(megabytes(server))
        detail = "each 10,000: " + " ".join(f"{size:.1f}" for size in sizes)
        report("MB gained in the second half", sizes[-1] - sizes[4], detail)
        report("MB at the end", sizes[-1], at_most=150)
