"""The trip planner. The figures are those of tests/reference/trips.csv."""

import pytest


def figures(page):
    return [page.values(f"data-{name}")[0] for name in ("average", "bring")]


def column(page, number):
    return page.texts(f".players tr:not(:first-child) td:nth-of-type({number})")


def test_a_trip(visitor):
    page = visitor.open("/plan?bet=25&hours=4&pace=70&split_to=2")
    assert figures(page) == ["-40.64", "975"]
    assert float(*page.values("data-spread")) == pytest.approx(1.1379, rel=0.01)
    assert (
        "The trip costs 40.64 on average. Nine trips in ten end between −823 and +741,"
        in page.text()
    )
    assert "the chance of ending ahead is 47%" in page.text()
    assert "No betting system" in page.text()


def test_the_column_for_6_to_5_is_that_games_own_plan(visitor):
    derived, own = (
        column(visitor.open("/plan"), 3),
        column(visitor.open("/plan?blackjack_pays=6:5"), 1),
    )
    assert derived == own


@pytest.mark.parametrize(
    "typed",
    [
        {"bet": "$25"},
        {"bet": " 25.00 ", "pace": ""},
        {"hours": "2.5", "pace": "112"},
        {"hours": "2,5 hours", "pace": "112"},
        {"hours": "2½", "pace": "112"},
        {"hours": "2.500", "pace": "112"},
        {"hours": "2:30", "pace": "112"},
        {"hours": ".28", "pace": "1,000"},
    ],
)
def test_amounts_are_read_as_typed(visitor, typed):
    assert figures(visitor.open("/plan", **typed)) == figures(visitor.open("/plan"))


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("bet", "0", "more than 0"),
        ("bet", "100,001", "limit of 100,000"),
        ("bet", "25,00", "could mean 25 or 2,500"),
        ("hours", "1001", "limit of 1,000"),
        ("hours", "0.1", "under 10 rounds"),
        ("pace", "fast", "“fast” is not a number"),
        ("ramp", "1", "2 to 10 numbers"),
        ("ramp", "1 2 x", "“x” is not a whole number"),
    ],
)
def test_anything_else_is_refused_and_kept(visitor, field, typed, cause):
    page = visitor.open("/plan", 422, **{field: typed})
    assert cause in page.error
    assert page.html.select_one(f"#{field}")["value"] == typed


@pytest.mark.parametrize("query", ["bet=100000&hours=1000&pace=1000", "bet=.01&hours=1&pace=10"])
@pytest.mark.parametrize("game", ["decks=1&ramp=1+100", "blackjack_pays=6:5&ramp=100+1"])
def test_the_limits_themselves_have_an_answer(visitor, query, game):
    assert float(figures(visitor.open(f"/plan?{query}&{game}"))[1]) > 0


def test_the_players_own_mistakes_count_once_there_are_enough_rounds(table, visitor, sql):
    table("casino", "T 6", "T 9", then="5", bet=100).press("Hit")
    assert set(column(visitor.open("/plan"), 2)) == {"–"}
    sql("UPDATE totals SET ties = 99")
    # 280 rounds of 25, at an edge of 0.5272% and mistakes of 3.4676%.
    assert column(visitor.open("/plan"), 2)[0] == "−279.63"


def test_a_counters_trip_and_one_with_a_machine(visitor):
    page = visitor.open("/plan", ramp="1-2-4-6-8")
    assert "The trip wins" in page.text("#counter")
    assert "The trip costs" in visitor.open("/plan", ramp="1, 1").text("#counter")
    page = page.submit("Work it out", shuffle="every-round")
    assert "counting gains nothing" in page.text("#counter")


def test_the_page_to_take_along(table, visitor):
    table("casino", "T 6", "T 9", then="5").press("Hit")
    page = visitor.open("/plan", bet="10", decks="2").follow("One page to take along")
    assert (len(page.values("data-cell")), "2 decks" in page.text()) == (300, True)
    assert "Bring 390 for 280 rounds at 10" in page.text()
    assert page.texts(".prose li") == ["Hard 16 against 10: surrender."]
    assert "Hard 17 or more: always stand." in page.texts(".thumbs li")
