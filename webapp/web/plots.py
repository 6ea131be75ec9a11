"""The geometry of bars and lines, in percent of the picture. Templates draw them as SVG."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Bar(NamedTuple):
    left: float
    width: float
    is_negative: bool


class Line(NamedTuple):
    points: str
    low: int
    high: int
    start_height: float


def bar(value: float, among: Iterable[float]) -> Bar:
    """A bar to the left or right of a zero in the middle."""
    width = round(50 * abs(value) / max(1, *map(abs, among)), 1)
    return Bar(round(50 - width, 1) if value < 0 else 50, width, value < 0)


def line(points: Sequence[tuple[int, int]]) -> Line:
    heights = [y for _, y in points]
    low, high, right = min(heights), max(heights), max(points[-1][0], 1)

    def height(y: int) -> float:
        return round(100 * (high - y) / (high - low), 1) if high > low else 50

    drawn = " ".join(f"{100 * x / right:.1f},{height(y)}" for x, y in points)
    return Line(drawn, low, high, height(heights[0]))
