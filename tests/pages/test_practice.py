import re
import time
from collections import Counter

import pytest

from webapp.coach.counting import count_of
from webapp.game.cards import cards_from


def best(page):
    """The answer that /odds gives for the hand on the felt."""
    cards = {"player": page.player, "dealer": page.dealer.strip("? ")}
    return page.visitor.open("/odds", **cards).text(".values .best th").removesuffix(" (best)")


def total(page):
    return page.text("[data-hand=player] .total")


@pytest.fixture
def wait(monkeypatch):
    def days(number):
        later = time.time() + number * 24 * 3600
        monkeypatch.setattr(time, "time", lambda: later)

    return days


def test_a_newcomer_gets_a_common_and_costly_hand_without_anything_being_stored(visitor, sql):
    page = visitor.open("/practice")
    assert (total(page), page.dealer[-1] in "TJQK") == ("12", True)
    assert page.reload().values("data-card") == page.values("data-card")
    assert sql("SELECT * FROM sessions") == []


def test_an_answer_gets_its_verdict_cost_and_reason_and_then_the_next_hand(visitor):
    page = visitor.open("/practice").press("Stand")
    assert page.text(".coach h2") == "Last hand: 12 against 10"
    assert page.text(".verdict").endswith("of a bet on average. Hit was better.")
    assert page.values("data-cost") == [f"{page.odds['hit'] - page.odds['stand']:.2f}"]
    assert re.search("A card busts you 3[01]% of the time", page.text(".coach"))
    assert page.status == "12 against 10: wrong, Hit was better. Next: 13 against 10."


def test_practice_leaves_the_table_alone(table, visitor, sql):
    table("casino", "T 6", "9 8")
    before = sql("SELECT * FROM sessions WHERE part = 'casino'")
    visitor.open("/practice").press("Double", "Hit", "Stand")
    assert sql("SELECT * FROM sessions WHERE part = 'casino'") == before
    assert sql("SELECT * FROM rounds") == []


def test_it_uses_the_players_rules(visitor):
    visitor.open("/casino/rules").press("European")
    page = visitor.open("/practice")
    assert (page.moves, "?" in page.dealer) == (["Hit", "Stand"], False)


def test_a_mistake_at_the_table_comes_back_until_it_is_learnt(table, visitor):
    table("classic", "5 4", "6 T", then="5 K").press("Hit", "Hit")
    page = visitor.open("/practice")
    assert (page.player, page.dealer) == ("5 4 5", "? 6")
    page = page.follow("Mistakes").press("Stand", "Hit", "Stand")
    assert page.player == "5 4 5"
    page = page.press("Stand")
    assert page.text(".empty h2") == "No mistakes to learn"
    assert "1 of 200 mastered" in page.text()


def test_a_learnt_hand_returns_when_it_is_due(table, visitor, wait):
    table("classic", "T 9", "6 T", then="K").press("Hit")
    visitor.open("/practice", topic="mistakes").press("Stand", "Stand")
    assert visitor.open("/practice").dealer != "? 6"
    wait(30)
    page = visitor.open("/practice").press("Hit")
    assert (page.dealer, page.player) == ("? 6", "T 9")


def test_what_only_the_cards_seen_made_wrong_is_counted_but_not_drilled(table, visitor):
    page = table("casino", "T T", "T T", then="T T T T 7 9 5 T 4")
    page = page.press("Stand", "Play Again", "Stand", "Play Again", "Hit", "Stand")
    assert page.text(".verdict").endswith("Hit was better.")
    assert "Hard 16 against 10" in visitor.open("/history").text()
    assert visitor.open("/practice", topic="mistakes").moves == []


@pytest.mark.parametrize(
    ("name", "player", "dealer", "mistake", "moves", "right"),
    [
        ("casino", "T 9", "A 8", "Insure", ["Insure", "Decline"], "Declining was right."),
        ("showdown", "T 9", "2 3", "Hit", ["Hit", "Stop"], "Stop was right."),
    ],
)
def test_mistakes_off_the_chart_come_back_too(
    table, visitor, name, player, dealer, mistake, moves, right
):
    table(name, player, dealer, then="K").press(mistake)
    page = visitor.open("/practice")
    assert page.moves == moves
    assert page.press(moves[1]).text(".verdict") == right


@pytest.mark.parametrize(
    ("topic", "fits"),
    [
        ("Hard", lambda page: "A" not in page.player and "Split" not in page.moves),
        ("Soft", lambda page: total(page).startswith("soft")),
        ("Pairs", lambda page: "Split" in page.moves),
    ],
)
def test_a_topic_keeps_to_its_hands_and_moves_on(visitor, topic, fits):
    page, asked = visitor.open("/practice").follow(topic), Counter()
    for _ in range(8):
        assert fits(page)
        asked[page.text("title")] += 1
        page = page.press(best(page))
    assert len(asked) == 8
    assert "8 right in a row" in page.text()


@pytest.mark.parametrize("write", ["{}", "{:+}", " {:+} ", "minus"])
def test_the_running_count_is_understood_however_it_is_signed(visitor, write):
    page = visitor.open("/practice").follow("Counting")
    for length in range(5, 11):
        cards = cards_from(" ".join(page.values("data-card")))
        count = sum((card.rank in "23456") - (card.rank in "TJQKA") for card in cards)
        assert (len(cards), count_of(cards)) == (length, count)
        typed = str(count).replace("-", "−") if write == "minus" else write.format(count)
        page = page.press("Check", count=typed)
        assert page.text(".verdict").startswith("Right")


def test_a_wrong_count_is_corrected_and_nonsense_is_refused(visitor):
    first = visitor.open("/practice/counting")
    page = first.press("Check", count="lots", status=422)
    assert "“lots” is not a count" in page.error
    assert page.values("data-card") == first.values("data-card")
    assert page.press("Check", count="−99").text(".verdict").endswith("not −99.")
