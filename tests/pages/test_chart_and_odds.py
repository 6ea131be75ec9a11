from concurrent.futures import ThreadPoolExecutor

import pytest

from webapp.coach import chart

from ..visitor import Visitor


def cells(page):
    return dict(zip(page.values("data-cell"), page.values("data-move"), strict=True))


def test_the_casino_chart(visitor):
    page = visitor.open("/chart")
    assert page.values("data-house-edge") == ["0.5272"]
    assert (len(cells(page)), cells(page)["H16:T"], cells(page)["P8:A"]) == (300, "Rh", "Rp")
    assert page.texts("[data-cell]") == page.values("data-move")


def test_rules_left_out_are_the_players_own(visitor):
    visitor.open("/casino/rules").press("Save rules", decks="2")
    page = visitor.open("/chart", table=" Casino", surrender="NO")
    assert page.values("data-house-edge") == ["0.3804"]


def test_the_plain_tables_charts(visitor):
    assert set(cells(visitor.open("/chart", table="classic")).values()) == {"H", "S"}
    page = visitor.open("/chart", table="showdown")
    assert "always Stop" in page.text()
    assert (cells(page)["H17:17"], cells(page)["H18:17"]) == ("H", "S")


@pytest.mark.parametrize(
    ("query", "cell", "advice"),
    [
        ("decks=6", "H12:4", "Stand is best."),
        ("decks=1", "S18:6", "Double is best."),
        ("table=showdown", "H20:20", "Hit is best."),
    ],
)
def test_a_cell_links_to_its_odds(visitor, query, cell, advice):
    link = visitor.open(f"/chart?{query}").html.select_one(f'[data-cell="{cell}"] a')["href"]
    assert visitor.open(link).text(".advice") == advice


@pytest.mark.parametrize("query", ["decks=5", "table=poker"])
@pytest.mark.parametrize("page", ["/chart", "/odds"])
def test_unknown_rules_are_named(visitor, page, query):
    assert f"“{query.partition('=')[2]}”" in visitor.open(f"{page}?{query}", 422).error


def test_when_the_queue_for_new_charts_is_full_the_tables_and_old_charts_go_on(
    visitor, monkeypatch
):
    chart.chart.cache_clear()
    visitor.open("/chart?table=classic")
    monkeypatch.setattr(chart.NEW_CHARTS, "places", 0)
    assert visitor.open("/chart", 503).text("h1") == "The coach is busy"
    assert cells(visitor.open("/chart?table=classic"))
    assert visitor.open("/casino").press("Deal").values("data-card")


def test_a_whole_class_may_wait_for_the_same_new_chart(app):
    with ThreadPoolExecutor(25) as pool:
        replies = pool.map(
            lambda _: app.test_client().get("/chart?decks=4&double_on=9-11"), range(25)
        )
    assert {reply.status_code for reply in replies} == {200}


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        *(
            (text, "T 6")
            for text in ["10 6", "T,6", " t  6 ", "106", "10-6", "Q+6", "１０ ６", "king 6"]
        ),
        *((text, "T T") for text in ["j, k", "JK", "Kh Qs", "K♠ 10♥", "K♠️10♥️", "K ♠ 10 ♥"]),
        ("as 7d", "A 7"),
    ],
)
def test_cards_are_read_as_people_type_them(visitor, typed, plain):
    odds = visitor.open("/odds", player=typed, dealer="9").odds
    assert odds == visitor.open("/odds", player=plain, dealer="9").odds != {}


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"player": "T X"}, "“X” is not a card"),
        ({"player": "16"}, "“16” is not a card"),
        ({"player": "T"}, "at least two cards"),
        ({"player": "T T 5"}, "bust: it adds up to 25"),
        ({"dealer": ""}, "one card for the dealer"),
        ({"table": "showdown"}, "both the dealer's cards"),
        ({"player": "A A A", "seen": "A A", "decks": "1"}, "One deck has only 4 aces"),
        ({"seen": "T " * 15, "decks": "1"}, "only 16 cards worth ten"),
        ({"seen": "Ks Ks", "decks": "1"}, "only 1 of the card KS"),
        (
            {"seen": "AA2345789" * 2 + "2345789" * 2 + "666" + "T" * 13, "decks": "1"},
            "Too few cards",
        ),
        ({"seen": "2345789" * 4 + "666AAA", "dealer": "A", "decks": "1"}, "dealer a blackjack"),
        ({"seen": "2 " * 1001}, "too long"),
    ],
)
def test_a_hand_that_cannot_be_is_refused_and_kept(visitor, query, cause):
    query = {"player": "T 6", "dealer": "T"} | query
    page = visitor.open("/odds", 422, **query)
    assert cause in page.error
    assert page.html.select_one("#player")["value"] == query["player"]
    assert page.odds == {}


def test_a_hand_of_21_only_stands(visitor):
    assert visitor.open("/odds", player="A K", dealer="T").odds == {"stand": 1.5}
    for hand in ("7 7 7", "5 A 5"):
        assert list(visitor.open("/odds", player=hand, dealer="T").odds) == ["stand"]


@pytest.mark.parametrize("table", ["classic", "casino"])
def test_every_total_against_every_card_has_a_page(visitor, table):
    hands = [f"{first} {second}" for first in "AT" for second in "A23456789T"]
    for hand in [*hands, *(f"2 {hand}" for hand in hands[:-1]), "2 2", "2 3"]:
        for dealer in "A6T":
            reply = visitor.client.get(f"/odds?table={table}&player={hand}&dealer={dealer}")
            assert reply.status_code == 200


def test_showdown_before_the_reveal(visitor):
    odds = visitor.open("/odds", table="showdown", player="3 9").odds
    assert odds == pytest.approx({"stand": -0.2169820195, "hit": -0.3084726129}, abs=1e-9)


def test_the_shared_address_does_not_depend_on_who_opens_it(app, visitor):
    visitor.open("/casino/rules").press("European")
    page = visitor.open("/odds", player="6 5", dealer="T", seen="5 5")
    link = page.html.find("a", string="A link to share")["href"]
    assert Visitor(app).open(link).odds == page.odds
