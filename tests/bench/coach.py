"""The coach against the slow recursion, and its page against a table's."""

from statistics import median

from webapp import create_app
from webapp.coach import cells, chart, dealer
from webapp.coach.odds import TWO_CARDS, odds
from webapp.game.cards import CARDS, VALUES, rank_of
from webapp.game.rules import CASINO
from webapp.game.view import example_hand

from ..servers import turn_of
from ..slow_odds import slow_values
from .measuring import ms, report, scratch_file, timed

HANDS = [" ".join(map(rank_of, hand)) for hand in TWO_CARDS]
UP_CARDS = list(map(rank_of, VALUES))


def forget_everything():
    for module in (cells, chart, dealer):
        for value in vars(module).values():
            getattr(value, "cache_clear", lambda: None)()


def cold_chart():
    forget_everything()
    return timed(chart.chart, CASINO)


def odds_engine():
    """six decks; the recursion is memoised within a hand, and takes a few minutes"""
    slow, fast, charts = [], [], []
    for up in UP_CARDS:
        charts.append(cold_chart())
        for hand in HANDS:
            if hand != "A T":  # a natural has nothing to work out
                cards = ([CARDS[rank + "S"] for rank in ranks.split()] for ranks in (hand, up))
                decision = example_hand(CASINO, *cards).decision
                fast.append(timed(odds.__wrapped__, decision))
                slow.append(timed(slow_values, decision))
    detail = f"{ms(median(fast))} against {ms(median(slow))}; worst {ms(max(fast))}"
    report("median hand, times as fast", median(slow) / median(fast), detail, at_least=100)
    detail = f"{median(charts):.2f} s with empty caches, against {sum(slow):.0f} s"
    report(
        "550 hands, chart and edge, times as fast", sum(slow) / median(charts), detail, at_least=100
    )


def odds_page():
    """each opening hand asked once, from empty caches, in turn with a Classic table in play"""
    addresses = [f"/odds?player={hand}&dealer={up}" for hand in HANDS for up in UP_CARDS]
    addresses += [f"/odds?table=showdown&player={hand}" for hand in HANDS]
    with scratch_file() as path:
        client = create_app({"DATABASE_URL": path, "SHUFFLE": list.sort}).test_client()
        client.post("/classic", data={"move": "deal", "turn": turn_of(client.get("/classic").text)})
        client.get("/odds?player=T+T+A&dealer=2")  # compiles the templates

        def get(address):
            assert client.get(address).status_code == 200

        forget_everything()
        pairs = [(timed(get, address), timed(get, "/classic")) for address in addresses]
    pages, plain = [page for page, _ in pairs], median(table for _, table in pairs)
    detail = f"{ms(median(pages))} against {ms(plain)}"
    report("median /odds, times a table page", median(pages) / plain, detail, at_most=3)
    detail = f"{ms(max(pages))} for {addresses[pages.index(max(pages))]}"
    report("worst /odds, times a table page", max(pages) / plain, detail, at_most=100)
