"""Typical casino games, by the value that the rules form posts."""

from typing import NamedTuple

from .rules import CASINO, Rules


class Preset(NamedTuple):
    name: str
    rules: Rules


def _preset(name: str, **choices: str) -> Preset:
    return Preset(name, CASINO.choose(choices))


PRESETS = {
    "six-deck": _preset("Six-deck shoe"),
    "double-deck": _preset("Double deck", decks="2", surrender="no"),
    "single-deck": _preset(
        "Single deck 6:5", decks="1", blackjack_pays="6:5", double_after_split="no", surrender="no"
    ),
    "european": _preset("European", soft_17="stand", double_on="9-11", hole_card="no"),
    "atlantic-city": _preset("Atlantic City", decks="8", soft_17="stand"),
    "australian": _preset(
        "Australian",
        decks="8",
        soft_17="stand",
        double_on="9-11",
        split_to="3",
        hole_card="no",
        blackjack_takes="opening-bet",
    ),
    "shuffling-machine": _preset(
        "Shuffling machine 6:5", blackjack_pays="6:5", surrender="no", shuffle="every-round"
    ),
}


def presets_for(rules: Rules) -> dict[str, Preset]:
    return PRESETS if rules.table == CASINO.table else {}
