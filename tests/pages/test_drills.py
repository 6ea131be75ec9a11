"""The counting drills."""

import pytest


def hi_lo(cards):
    return sum(1 if card[0] in "23456" else -1 if card[0] in "TJQKA" else 0 for card in cards)


@pytest.mark.parametrize("write", ["{}", "{:+}", " {:+} ", "minus"])
def test_the_running_count_is_understood_however_it_is_signed(visitor, write):
    page = visitor.open("/practice/counting")
    for length in range(5, 11):
        cards = page.values("data-card")
        count = hi_lo(cards)
        typed = str(count).replace("-", "−") if write == "minus" else write.format(count)
        page = page.press("Check", count=typed)
        assert (len(cards), page.text(".verdict")) == (length, "Right.")
        assert len({*cards, *page.values("data-card")}) == 2 * length + 1


def test_a_wrong_count_is_corrected_and_nonsense_is_refused(visitor):
    first = visitor.open("/practice/counting")
    first = first.press("Check", count=str(hi_lo(first.values("data-card"))))
    page = first.press("Check", count="lots", status=422)
    assert "“lots” is not a count" in page.error
    assert (page.values("data-card"), page.text(".mark")) == (first.values("data-card"), None)
    assert page.press("Check", count="−99").text(".verdict").endswith("not −99.")
