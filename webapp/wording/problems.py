"""Notices, which an address carries as a fixed code, and the error pages."""

NOTICES = {
    "stale": "That page was out of date, so nothing changed.",
    "illegal": "That move is not allowed just now, so nothing changed.",
    "unknown": "There is no such move, so nothing changed.",
    "incomplete": "That form arrived with a field missing, so nothing changed.",
    "mid-round": "Rules cannot change in mid-round, so nothing changed.",
    "rules": "Rules saved.",
    "no-surrender": "Rules saved. With no hole card, surrender is off.",
    "bought-in": "You bought in. Place your bet.",
    "fresh": "This is a fresh start.",
    "deleted": "All your data has been deleted.",
}

# Each page's heading and explanation, by status code or by name.
ERROR_PAGES: dict[int | str, tuple[str, str]] = {
    400: ("That request could not be read", "Something in it was malformed, so nothing changed."),
    404: ("Nothing at this address", "There is no such page, or it is not one of yours."),
    405: ("That does not work here", "This address does not take that kind of request."),
    413: ("That was too much to send", "A form can hold up to 16 kB. Nothing changed."),
    414: ("That address is too long", "A query can hold up to 8 kB."),
    431: ("That request is too long", "Its address and headers can hold up to 64 kB."),
    500: ("Something went wrong", "The fault is ours. Your game is as it was last saved."),
    "host": (
        "This server does not answer to that name",
        "Open it at localhost, or add the name to BLACKJACK_TRUSTED_HOSTS.",
    ),
    "cross-site": (
        "That came from another site",
        "Moves can only be made from this site's own pages, so nothing changed.",
    ),
    "cookies": (
        "Cookies are needed to play",
        "One cookie tells your game from everyone else's, and your browser did not send it. "
        "Nothing changed. Allow cookies for this site, then go back to the table.",
    ),
    "not-saved": (
        "Your move was not made",
        "The database is stopped, locked or full, so nothing changed. Your game is as you left "
        "it. Try again in a moment.",
    ),
    "unconfirmed": (
        "Your move may not have been made",
        "The database went away while saving it. The table will show whether it counted, and "
        "sending it again cannot make it count twice.",
    ),
    "not-loaded": (
        "Your game cannot be reached just now",
        "The database is not answering. Nothing is lost. Try again in a moment.",
    ),
    "busy": (
        "The coach is busy",
        "Many new charts are being worked out just now. Try again in a moment.",
    ),
    "too-new": (
        "This was saved by a newer version",
        "This version of Blackjack cannot read it, and has left it untouched. Upgrade to go on.",
    ),
    "damaged": (
        "Your saved {part} is damaged",
        "It cannot be read. You can start afresh here: the damaged data is kept aside, and your "
        "history and everything else stay as they are.",
    ),
    "damaged-round": (
        "This round's record is damaged",
        "It cannot be replayed. It has been left as it is, and still counts in your totals.",
    ),
}
PART_NAMES = {
    "settings": "coach setting",
    "practice": "practice answer",
    "counting": "counting answer",
}


def part_name(part: str) -> str:
    return PART_NAMES.get(part, f"{part.capitalize()} game")
