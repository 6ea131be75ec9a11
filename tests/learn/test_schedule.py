"""The schedule of reviews, and what it says that a player knows, as plain functions."""

import pytest
from msgspec.structs import replace

from webapp.game.moves import INSURANCE_ANSWERS, Move
from webapp.game.rules import CASINO, CLASSIC
from webapp.learn.knowledge import Knowledge, Mistake
from webapp.learn.schedule import Answer, changes, is_known, is_mastered, mistake, reviewed
from webapp.store.formats.reviews import Question

NOW, MINUTE, DAY = 1_800_000_000.0, 60, 86_400
TWO_DECKS = CASINO.choose({"decks": "2"})
SIXTEEN = Question("casino", "TS 6H", "TD")
HAND, CELL = "6T/T hit,stand,double,surrender surrender", "H16:T surrender"


def after(answers):
    """The review after answers that are each right (+) or wrong (-), all given now."""
    review = None
    for answer in answers:
        review = reviewed(review, answer == "+", NOW)
    return review


@pytest.mark.parametrize(
    ("answers", "known", "mastered"),
    [
        *[("-", False, False), ("+", True, False), ("++", True, True), ("+-", False, False)],
        *[("+-+", True, False), ("++-", False, False), ("++-+", True, False)],
        ("++-++", True, True),
    ],
)
def test_one_right_answer_knows_a_thing_and_two_in_a_row_master_it(answers, known, mastered):
    assert (is_known(after(answers)), is_mastered(after(answers))) == (known, mastered)


@pytest.mark.parametrize(
    ("answers", "wait"), [("-", MINUTE), ("+", 10 * MINUTE), ("++", 2 * DAY), ("++-", MINUTE)]
)
def test_a_thing_comes_back_in_a_minute_then_in_ten_then_in_days(answers, wait):
    assert (after(answers).reviewed, after(answers).due) == (NOW, NOW + wait)


def test_a_first_answer_starts_from_the_weights_of_fsrs_6():
    wrong = after("-")
    assert (wrong.stability, wrong.difficulty) == pytest.approx((0.212, 6.4133))
    assert after("+").stability == pytest.approx(2.3065)


def test_what_is_remembered_after_longer_stays_away_longer():
    soon, late = (reviewed(after("++"), True, NOW + days * DAY) for days in (2, 20))
    assert late.due - late.reviewed > soon.due - soon.reviewed > 2 * DAY


def test_a_mistake_is_due_at_once_and_a_right_move_is_none():
    assert mistake(SIXTEEN, CASINO, Move.STAND) == [Answer(SIXTEEN, CASINO, False, True)]
    assert mistake(SIXTEEN, CASINO, Move.SURRENDER) == []


def test_a_right_answer_counts_for_the_cell_and_starts_no_review_of_the_hand():
    found = changes(Answer(SIXTEEN, CASINO, right=True), NOW)
    assert {key: change(None) for key, change in found.items()} == {HAND: None, CELL: after("+")}


@pytest.mark.parametrize(("at_once", "due"), [(True, NOW), (False, NOW + MINUTE)])
def test_a_wrong_answer_keeps_the_hand_and_its_rules(at_once, due):
    found = changes(Answer(SIXTEEN, TWO_DECKS, False, at_once), NOW)
    assert found[HAND](None) == replace(
        after("-"), due=due, example=SIXTEEN, rules="casino decks=2"
    )
    assert found[CELL](None) == after("-")


def test_a_hand_that_has_gone_wrong_is_mastered_like_a_cell():
    change = changes(Answer(SIXTEEN, CASINO, right=True), NOW)[HAND]
    assert change(after("-+")) == replace(after("-++"), example=SIXTEEN, rules="casino")


def test_insurance_counts_as_a_cell_and_twenty_one_does_not():
    insure = Question("casino", "TS 9H", "AD", INSURANCE_ANSWERS)
    assert "insurance decline" in changes(Answer(insure, CASINO, True), NOW)
    soft_21 = Question("casino", "AS 4H 6C", "TD")
    assert len(changes(Answer(soft_21, CASINO, True), NOW)) == 1


def knowing(answers, now=NOW, table="casino"):
    return Knowledge({(table, key): after(given) for key, given in answers.items()}, CASINO, now)


def test_what_is_known_is_what_was_last_right_at_this_table():
    assert knowing({CELL: "-+", "H12:2 hit": "+-"}).known == {CELL}
    assert knowing({"H12:2 hit": "+"}, table="classic").known == set()


def test_knowing_a_skill_takes_its_worth_off_the_cost():
    saved = knowing({}).unknown_cost - knowing({"insurance decline": "+"}).unknown_cost
    assert saved == pytest.approx(1 / 13 * (9 / 13 - 2 * 4 / 13) / 2 / 2)


@pytest.mark.parametrize(("wait", "due"), [(59, 0), (MINUTE, 1), (10 * MINUTE, 2), (2 * DAY, 3)])
def test_cells_fall_due_on_the_second_and_hands_are_not_counted(wait, due):
    answers = {CELL: "-", "H12:2 hit": "+", "P8:6 split": "++", HAND: "-"}
    assert knowing(answers, NOW + wait).cells_due == due


def test_mastery_counts_each_cell_once_by_its_first_move():
    answers = {CELL: "++", "H16:T hit": "++", "H12:2 hit": "+", "S18:6 double": "-"}
    assert knowing(answers | {"P8:6 split": "+"}).mastery() == {
        "hard": (1, 2, 120),
        "soft": (0, 0, 80),
        "pairs": (0, 1, 100),
    }


def test_mistakes_come_soonest_first_from_one_table_or_from_all():
    twelve = Question("classic", "TS 2H", "2D")
    reviews = {
        ("casino", "a"): replace(after("-+"), example=SIXTEEN, rules="casino decks=2"),
        ("classic", "b"): replace(after("-"), example=twelve),
        ("casino", CELL): after("-"),
    }
    first = Mistake("b", twelve, CLASSIC, NOW + MINUTE)
    second = Mistake("a", SIXTEEN, TWO_DECKS, NOW + 10 * MINUTE)
    assert Knowledge(reviews, CASINO, NOW).mistakes(None) == [first, second]
    assert Knowledge(reviews, CASINO, NOW).mistakes("casino") == [second]


@pytest.mark.parametrize(("wait", "listed"), [(2 * DAY - 1, 0), (2 * DAY, 1)])
def test_a_mastered_mistake_is_listed_only_when_it_is_due_again(wait, listed):
    reviews = {("casino", HAND): replace(after("++"), example=SIXTEEN)}
    assert len(Knowledge(reviews, CASINO, NOW + wait).mistakes(None)) == listed
