"""Short journeys in Firefox and WebKit. They assert on the DOM, since WebKit's screenshots lag."""

import pytest
from selenium.webdriver.support.select import Select

from webapp.game.rules import CASINO

from ..counting.test_drills import hi_lo
from ..stacking import deal_order
from .engines import Window, firefox, watched, webkit

HURRY = "const real = setInterval.bind(window); window.setInterval = run => real(run, 5)"


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        yield started


@pytest.fixture
def window(driver, app, host):
    opened = Window(driver, f"http://127.0.0.1:{host(watched(app))}")
    yield opened
    errors = driver.execute_script("return sessionStorage.errors")
    driver.delete_all_cookies()
    assert errors == ""


def test_a_split_with_back_and_reload_then_practice_and_a_timed_deck(window, stacker):
    window.open("/casino")
    stacker.stack(deal_order(CASINO, "8 8", "6 T", then="3 K T 9"))
    window.type("bet", "25")
    window.move("deal", "split")
    with window.changing():  # a table that Back brings out of memory loads itself again
        window.open("/history")
        window.driver.back()
    window.move("double")
    window.driver.refresh()
    assert window.values("data-total") == ["6", "21", "18"]
    window.move("stand")
    assert window.values("data-outcome") == ["win", "win"]
    assert window.values("data-chips") == ["1075.00"]

    window.open("/practice")
    window.move(window.find("[name=move]:enabled").get_attribute("value"))
    assert window.values("data-verdict") in (["right"], ["mistake"])

    window.open("/practice/deck")
    cards = window.values("data-card")
    window.driver.execute_script(HURRY)
    Select(window.find("[data-preference=speed]")).select_by_index(0)
    window.find("#start").click()
    window.until("document.querySelector('[name=seconds]').value")
    window.type("count", str(hi_lo(cards)))
    window.press("#answer button")
    assert window.values("data-verdict") == ["right"]


def test_back_to_a_form_that_got_a_503(window, outage):
    window.open("/casino/rules")
    with outage():
        window.press("form[method=post] button.primary")
    heading = window.find("main h1").text
    window.press("main a")
    window.driver.back()
    assert window.find("main h1").text == heading
