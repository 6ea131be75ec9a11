"""A move by fetch behaves as well as one by an ordinary page load."""

from webapp.store.errors import UnavailableError

# Without its tokens, which differ each time that a page is drawn.
MARKUP = """() => {
    const main = document.querySelector("main").cloneNode(true);
    main.querySelectorAll("[name$=turn]").forEach(token => token.remove());
    return [main, ...main.querySelectorAll("*")].map(element => [
        element.tagName, element.textContent,
        Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
    ]);
}"""


def dealt(open_tab):
    tab = open_tab()
    tab.stack("classic", "2 3", "T 8", then="4 5")
    tab.press("Deal")
    return tab


def test_a_move_loads_no_page_and_keeps_the_title_focus_and_open_panels(open_tab):
    tab = dealt(open_tab)
    tab.page.evaluate("window.same = true")
    tab.page.get_by_text("How this table plays").click()
    tab.press("Hit")
    assert tab.page.evaluate("[window.same, document.activeElement.id]") == [True, "status"]
    assert tab.page.title().startswith("You have 9 against 10")
    assert tab.page.locator("#how[open]").count() == 1


def test_after_every_move_the_page_is_the_one_that_a_load_gives(open_tab):
    tab = open_tab()
    tab.stack("casino", "8 8", "A 6", then="3 K 2 T T")
    loaded = tab.page.context.new_page()
    for move in ["before", "deal", "insure", "split", "double", "hit", "stand", "off", "deal"]:
        tab.send(move)
        loaded.goto(tab.page.url)
        assert tab.page.evaluate(MARKUP) == loaded.evaluate(MARKUP), move


def test_what_was_typed_gives_way_to_what_the_server_read(open_tab):
    tab = open_tab()
    tab.page.goto("/casino")
    tab.page.fill("[name=bet]", "half")
    tab.send("5")
    assert tab.page.input_value("[name=bet]") == "505"


def test_reload_and_back_show_the_game_as_it_is(open_tab):
    tab = dealt(open_tab)
    tab.press("Hit")
    tab.page.reload()
    assert tab.cards == 3
    tab.page.get_by_role("link", name="History").click()
    tab.page.wait_for_url("**/history")
    tab.page.go_back()
    tab.send("hit")
    assert (tab.cards, tab.page.locator(".notice").count()) == (4, 0)


def test_the_other_tab_gets_its_notice_once(open_tab):
    tab = dealt(open_tab)
    other = tab.page.context.new_page()
    other.goto("/classic")
    other.get_by_role("button", name="Hit").click()
    other.wait_for_selector("[data-total='9']")
    tab.press("Hit")
    assert (tab.cards, "out of date" in tab.page.inner_text(".notice")) == (3, True)
    tab.page.reload()
    assert tab.page.locator(".notice").count() == 0


def test_an_answer_that_is_lost_makes_one_move_and_no_complaint(open_tab):
    tab = dealt(open_tab)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    tab.page.route("**/classic", lose_the_answer, times=1)
    tab.press("Hit")
    assert (tab.cards, tab.page.locator(".notice").count()) == (3, 0)


def test_only_one_post_is_sent_at_a_time(open_tab):
    tab, held = dealt(open_tab), []
    tab.page.route("**/classic", lambda route: held.append(route), times=2)
    tab.button("Hit").click()
    tab.button("Stand").click()
    tab.page.wait_for_timeout(100)
    assert len(held) == 1
    with tab.changing():
        held[0].continue_()
        tab.page.unroute("**/classic")
    assert (tab.cards, tab.button("Stand").is_enabled()) == (3, True)


def test_a_server_that_is_down_gets_the_browsers_own_page(open_tab):
    tab = dealt(open_tab)
    tab.page.route("**/classic", lambda route: route.abort("connectionrefused"))
    with tab.page.expect_event("framenavigated"):
        tab.button("Hit").click(no_wait_after=True)
    assert tab.page.url.startswith("chrome-error:")
    tab.page.unroute("**/classic")
    tab.page.goto("/classic")
    assert tab.cards == 2


def test_a_503_gets_its_page(open_tab, app, monkeypatch):
    def refuse(session):
        raise UnavailableError("locked")

    tab = dealt(open_tab)
    with monkeypatch.context() as patch:
        patch.setattr(app.session_interface, "commit", refuse)
        tab.press("Hit")
    assert tab.page.inner_text("h1") == "Your move was not made"
    with tab.changing():
        tab.page.get_by_role("link", name="Back to the table").click()
    assert tab.cards == 2
