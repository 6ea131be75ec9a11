"""The lessons and the exam."""

import re

import pytest

from .learner import right, wrong


def test_the_lessons_come_in_order_of_worth_and_each_leads_to_the_next(visitor):
    course = visitor.open("/learn")
    worth = [float(found) for found in re.findall(r"Saves ([\d.]+)", course.text())]
    assert (len(worth), worth) == (6, sorted(worth, reverse=True))
    assert sum(worth) == pytest.approx(float(course.text("[data-unknown-cost]")), abs=0.03)
    page, longest, asked = course.follow("Hit or stand"), 0, set()
    assert "Hard 13 to 16: stand against 2 to 6, otherwise hit." in page.texts(".thumbs li")
    for number in range(1, 7):
        assert page.text("h1").startswith(f"Lesson {number}:")
        needed = int(page.text(".actions .quiet").split()[0])
        page = page.follow("Start the drill")
        for _ in range(needed):
            assert not page.text(".passed")
            longest, asked = max(longest, len(page.player.split())), asked | {right(page)}
            page = page.press(right(page))
        page = page.follow("Next lesson" if number < 6 else "Take the exam")
    assert (longest, len(asked), page.text("h1")) == (3, 6, "The exam")
    assert len(visitor.open("/learn").html.select(".steps .passed")) == 6


@pytest.mark.parametrize(("name", "lessons"), [("classic", 2), ("showdown", 1)])
def test_the_plain_tables_have_shorter_courses(visitor, name, lessons):
    course = visitor.open("/learn", table=name)
    assert len(course.html.select(".steps li")) == lessons + 1
    assert len(course.follow("Hit or stand").follow("Start the drill").moves) == 2
    assert len(course.follow("The exam").press("Start the exam").moves) == 2


@pytest.mark.parametrize(("errors", "result"), [(2, "You are ready"), (3, "Not yet")])
def test_an_exam(visitor, sql, errors, result):
    page, missed = visitor.open("/exam").press("Start the exam"), []
    assert page.reload().values("data-card") == page.values("data-card")
    for number in range(50):
        assert f"Hand {number + 1} of 50" in page.text(".rail")
        assert page.values("data-verdict") == sql("SELECT * FROM reviews") == []
        if number < errors:
            missed.append(page.values("data-card"))
        page = page.press(wrong(page) if number < errors else right(page))
    assert page.reload().text("h1") == result
    assert f"{50 - errors} of 50 right. The standard is 48." in page.text()
    assert len(page.values("data-cost")) == errors
    assert "bets in 100 rounds" in page.text(".felt")
    assert f"{50 - errors} of 50" in visitor.open("/history").text("#learning")

    drill, asked = page.follow("Drill just those"), []
    while drill.moves:
        asked.append(drill.values("data-card"))
        drill = drill.press(right(drill))
    assert sorted(asked) == sorted(missed * 2)


def test_an_exam_keeps_its_rules_and_can_be_started_again_with_others(visitor):
    page = visitor.open("/exam", table="classic").press("Start the exam")
    assert page.press("Hit", "Start again").text(".rail") == "ExamHand 1 of 50"
    page = visitor.open("/exam", table="showdown")
    assert page.moves == ["Hit", "Stand"]
    assert page.press("Start again with the other rules").moves == ["Hit", "Stay"]


def test_from_the_first_page_learn_leads_to_the_course_for_a_casino(visitor):
    address = visitor.open("/").html.find("a", string="Learn")["href"]
    assert visitor.open(address).text(".other-rules b") == "Casino:"
