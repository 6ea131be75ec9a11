"""The house for tests that play the engine itself."""

from webapp.coach.strategy import by_the_chart
from webapp.game.round import House


def house(shuffle):
    return House(shuffle, by_the_chart)
