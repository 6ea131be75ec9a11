import pytest


def cards(tab):
    return tab.page.locator("[data-hand=player] [data-card]").count()


def test_every_table_with_javascript_off(open_tab):
    tab = open_tab(java_script_enabled=False)
    tab.stack("classic", "T 2", "T 8", then="7")
    tab.press("Deal", "Hit", "Stand")
    assert tab.status == "You win, 19 to 18."
    tab.stack("showdown", "4 T", "T 6", then="5 4")
    tab.press("Deal", "Hit", "Stop", "Stay")
    assert tab.status == "Dealer wins, 20 to 19."
    tab.stack("casino", "6 5", "9 8", then="TC")
    tab.press("Clear", "+25", "+5", "Deal", "Double")
    assert tab.status == "You drew the ten of clubs, for 21. You win, 21 to 17. You win 60 chips."


def test_a_round_by_tab_and_enter(open_tab):
    tab = open_tab()
    tab.stack("casino", "T 2", "T 8", then="7")
    tab.page.fill("[name=bet]", "25")
    tab.key("Enter")
    for tabs in (1, 2):
        tab.page.wait_for_selector("#status:focus")
        tab.page.keyboard.press("Enter")  # a held Enter must find no button
        for _ in range(tabs):
            tab.page.keyboard.press("Tab")
        tab.key("Enter")
    assert tab.status == "You win, 19 to 18. You win 25 chips."


def test_shortcuts_ignore_repeats_and_typing_and_can_be_switched_off(open_tab):
    tab = open_tab()
    tab.stack("casino", "2 2", "T 8", then="2 2 2")
    tab.page.press("[name=bet]", "n")
    assert "n" in tab.page.input_value("[name=bet]")
    tab.page.goto("/casino")
    tab.key("n")
    with tab.page.expect_navigation():
        tab.page.keyboard.down("h")
    tab.page.keyboard.down("h")
    tab.page.keyboard.up("h")
    tab.page.get_by_label("Single-key shortcuts").uncheck()
    tab.page.reload()
    tab.page.keyboard.press("h")
    tab.press("Stand")
    assert cards(tab) == 3


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.parametrize(
    ("label", "then_offered", "held"), [("Hit", "Stop", 3), ("Stop", "Stay", 2)]
)
def test_a_double_click_is_one_move(open_tab, motion, label, then_offered, held):
    tab = open_tab(reduced_motion=motion)
    tab.stack("showdown", "2 3", "T 8", then="2 2")
    tab.press("Deal")
    button = tab.page.get_by_role("button", name=label)
    box = button.bounding_box()
    button.click(no_wait_after=True)
    tab.page.wait_for_timeout(150)
    tab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    tab.page.wait_for_timeout(500)
    assert (cards(tab), tab.page.inner_text("[value=stand]:enabled")) == (held, then_offered)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_click_falls_through_while_the_page_is_new(open_tab, motion):
    """On a slow machine the second click above beats the page. Here, time stands still."""
    tab = open_tab(reduced_motion=motion)
    tab.stack("showdown", "2 3", "T 8")
    clock = tab.page.context.new_cdp_session(tab.page)
    clock.send("Animation.enable")
    tab.press("Deal")
    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})
    tab.page.reload()
    tab.page.get_by_role("button", name="Stop").click(force=True)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 1})
    tab.page.wait_for_timeout(300)
    assert tab.page.locator("[data-card=hidden]").count() == 2
    tab.press("Stop")
    assert tab.page.locator("[data-card=hidden]").count() == 0
