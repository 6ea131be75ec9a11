"""The one drill that needs a script."""

from ..counting.test_drills import hi_lo


def test_a_timed_run_shows_each_card_once_at_the_speed_chosen(open_tab):
    tab = open_tab()
    tab.page.clock.install()
    tab.page.goto("/practice/deck")
    assert tab.page.locator(".face:visible").count() == 0
    tab.page.get_by_label("A deck in").select_option("20")
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 60"))
    tab.button("Start").click()
    cards = tab.page.eval_on_selector_all("[data-card]", "all => all.map(c => c.dataset.card)")
    tab.page.clock.run_for(10_200)
    assert tab.page.locator("[data-card]:visible").get_attribute("data-card") == cards[26]
    tab.page.clock.run_for(10_000)
    assert tab.page.locator(".face:visible").count() == 0
    tab.page.keyboard.type(str(hi_lo(cards)))
    tab.key("Enter")
    assert "fastest right run 20 seconds" in tab.page.inner_text(".side")


def test_with_no_script_it_is_untimed(open_tab):
    tab = open_tab(java_script_enabled=False)
    tab.page.goto("/practice/deck")
    assert (tab.page.locator(".face:visible").count() >= 45, tab.button("Start").count()) == (
        True,
        0,
    )
