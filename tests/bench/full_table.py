"""A table of seven, against the same player alone."""

import sqlite3
from contextlib import closing
from statistics import median

from ..chromium import launch_chromium
from ..servers import Remote, turn_of
from .browser import STOPWATCH
from .measuring import ms, report, running, scratch_file, timed

BYTES = "SELECT avg(length(record)) FROM rounds GROUP BY json_extract(record, '$.seats') ORDER BY 1"
NEXT_MOVE = "[value=deal], [value=decline], [value=stand]:enabled"


def full_table():
    """a move with six other players, in turn with one alone: on the server, on screen, stored"""
    with scratch_file() as path, running(path) as server:
        _compare("server", _on_the_server(server))
        _compare("on screen", _on_screen(server))
        with closing(sqlite3.connect(path)) as connection:
            [alone], [full] = connection.execute(BYTES)
        report(
            "a stored round: times the bytes",
            full / alone,
            f"{full:.0f} against {alone:.0f}",
            at_most=3,
        )


def _compare(where, times):
    alone, full = map(median, times.values())
    report(
        f"{where}: times a move alone", full / alone, f"{ms(full)} against {ms(alone)}", at_most=1.5
    )


def _on_the_server(server):
    times = {}
    for seats in "06":
        player = Remote(server.port)
        player.request(
            "/casino/rules", {"turn": turn_of(player.get("/casino/rules")), "seats": seats}
        )
        times[player] = []
    for number in range(1000):
        for player, taken in times.items():
            # Hit and Stand by turns, and never Watch.
            fields = player.next_move(
                "/casino", lambda moves, n=number: moves[n % 2 if "hit" in moves else 0]
            )
            taken.append(timed(_move, player, fields))
    return times


def _move(player, fields):
    player.request("/casino", fields)
    player.request("/casino", headers={"Accept-Encoding": "gzip"})


def _on_screen(server):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser, times = launch_chromium(playwright, "chromium"), {}
        for seats in "06":
            page = browser.new_page()
            page.add_init_script(STOPWATCH)
            page.goto(f"http://localhost:{server.port}/casino/rules?seats={seats}")
            page.click("text=Save rules")
            times[page] = []
        for _ in range(20):
            for page, taken in times.items():
                page.click(NEXT_MOVE)
                page.wait_for_timeout(2500)  # so that its story takes no time from the other
                taken.append(page.evaluate("took") / 1000)
        return times
