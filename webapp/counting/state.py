"""What counting keeps in a player's session."""

from ..game.rules import CASINO, Rules
from ..store import parts
from ..store.formats.counting import CountMode, ShoeRecord
from ..store.sessions import Session


def counting_at(session: Session, rules: Rules) -> CountMode | None:
    """None unless this table is in counting mode."""
    mode = parts.COUNT_MODE.load(session) if rules.can_be_counted else None
    return mode if mode and mode.on else None


def start_counting(session: Session, unit: int, ramp: list[int]) -> None:
    """From a fresh shoe, so that the count is known. If it is on already, only the ramp changes."""
    table, grades = parts.load_table(session, CASINO.table)
    mode = counting_at(session, table.rules)
    if mode is None:
        table.new_shoe()
        parts.save_table(session, table, grades)
    parts.COUNT_MODE.save(session, CountMode(True, unit, ramp, mode.shoe if mode else ShoeRecord()))


def stop_counting(session: Session) -> None:
    mode = parts.COUNT_MODE.load(session)
    parts.COUNT_MODE.save(session, CountMode(False, mode.unit, mode.ramp))
