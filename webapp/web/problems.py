"""Notices, which the page after a post shows once, by their fixed codes."""

from ..game.rules import TABLES

NOTICES = {
    "stale": "That page was out of date, so nothing changed.",
    "illegal": "That move is not allowed just now, so nothing changed.",
    "unknown": "There is no such move, so nothing changed.",
    "incomplete": "That form arrived with a field missing, so nothing changed.",
    "mid-round": "Rules cannot change in mid-round, so nothing changed.",
    "count-mid-round": "Counting starts with a new shoe. Finish your hand first.",
    "rules": "Rules saved.",
    "surrender-off": "Rules saved. With no hole card, surrender is off unless it is early.",
    "surrender-late": "Rules saved. With a hole card, surrender comes after the peek, not early.",
    "bought-in": "You bought in. Place your bet.",
    "fresh": "This is a fresh start.",
    "deleted": "All your data has been deleted.",
    "opened": "That game is now open in this browser too.",
}


def part_name(part: str) -> str:
    if part in TABLES:
        return f"{part.capitalize()} game"
    return "choice of settings" if part == "settings" else f"{part.replace('-', ' ')} record"
