import re
from itertools import product

import pytest

BOXES = """selector => [...document.querySelectorAll(selector)]
    .filter(element => element.checkVisibility())
    .map(element => ({name: element.value || element.innerText,
                      ...element.getBoundingClientRect().toJSON()}))"""
SMALL_TEXT = """[...document.querySelectorAll("body *:not(svg *)")]
    .filter(element => element.checkVisibility() && element.innerText)
    .filter(element => parseFloat(getComputedStyle(element).fontSize) < 12)
    .map(element => element.innerText)"""
OTHER_PAGES = [
    *(
        "/casino/rules",
        "/chart",
        "/chart?table=showdown",
        "/odds",
        "/odds?player=8+8&dealer=A&hole_card=no",
    ),
    *("/odds?player=Z", "/practice", "/practice/counting", "/history", "/history/2"),
    *("/history/delete", "/nowhere", "/your-data", "/learn", "/learn/hit-or-stand", "/exam"),
]


def tour(tab):
    """Stops at the most crowded states of the tables."""

    tab.stack("showdown", "A A", "K J", then="A A 2 2 2 2 3 3 3")
    yield "showdown"
    for moves in (["deal", *["hit"] * 9], ["stand", "stand"]):
        tab.send(*moves)
        yield "showdown"
    tab.page.goto("/practice?topic=insurance")
    yield "practice"
    tab.send("insure")
    yield "practice"
    tab.stack("casino", "8 8", "A 6", then="8 8 3 K 2 2 2 2 T T 9 4")
    yield "casino"
    splits = ["insure", "split", "split", "split", "double", "hit", "hit", "hit"]
    for moves in (["before", "deal"], splits, ["hit", "stand", "stand"]):
        tab.send(*moves)
        yield "casino"
    tab.page.fill("[name=bet]", "1.000")
    tab.send("deal")
    yield "casino"


def everywhere(tab):
    yield from tour(tab)
    for address in OTHER_PAGES:
        tab.page.goto(address)
        yield address


def overlap(a, b):
    return (
        a["left"] < b["right"]
        and b["left"] < a["right"]
        and a["top"] < b["bottom"]
        and b["top"] < a["bottom"]
    )


@pytest.mark.parametrize(
    "size", [(1280, 720), (390, 844), (390, 664), (360, 640), (844, 390), (667, 375)]
)
def test_hands_and_moves_fit_and_buttons_keep_their_places(open_tab, size):
    tab, places = open_tab(*size, reduced_motion="reduce"), {}
    for table in tour(tab):
        assert tab.page.evaluate("scrollY") == 0
        for box in tab.page.evaluate(BOXES, ".face, .status p, .controls button"):
            assert 0 <= box["top"] < box["bottom"] <= size[1], box
            assert 0 <= box["left"] < box["right"] <= size[0], box
        faces = tab.page.evaluate(BOXES, ".face")
        assert all(box["width"] >= 36 for box in faces)
        for words in tab.page.evaluate(BOXES, ".status p, .print p"):
            others = faces + tab.page.evaluate(BOXES, ".controls button")
            assert not any(overlap(words, box) for box in others), words
        assert len({box["top"] for box in tab.page.evaluate(BOXES, ".masthead nav a")}) == 1
        for box in tab.page.evaluate(BOXES, "[name=move]"):
            assert places.setdefault((table, box["name"]), box) == box
        for box in tab.page.evaluate(BOXES, "button, nav a, summary, [name=bet]"):
            assert min(box["width"], box["height"]) >= 44, box
    for (table, name), box in places.items():
        if name in ("deal", "insure", "decline"):
            assert not overlap(box, places[table, "hit"])
            assert not overlap(box, places[table, "stand"])


def test_at_320_px_nothing_scrolls_sideways_and_no_text_is_tiny(open_tab):
    tab = open_tab(320, 640, reduced_motion="reduce")
    for place in everywhere(tab):
        tab.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 320, place
        assert all(
            box["left"] >= 0 and box["right"] <= 320 for box in tab.page.evaluate(BOXES, ".face")
        )
        assert tab.page.evaluate(SMALL_TEXT) == [], place


@pytest.mark.parametrize(
    "look",
    [
        {"color_scheme": "light"},
        {"color_scheme": "dark", "width": 390},
        {"forced_colors": "active"},
    ],
    ids=["light", "dark phone", "forced colours"],
)
def test_axe_finds_nothing(open_tab, look):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    tab = open_tab(reduced_motion="reduce", **look)
    for place in everywhere(tab):
        tab.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        results = axe.run(
            tab.page,
            options={
                "rules": {"target-size": {"enabled": True}},
                "resultTypes": ["violations"],
                "preload": False,
            },
        )
        assert results.violations_count == 0, f"{place}\n{results.generate_report()[:2000]}"


@pytest.mark.parametrize("address", ["/chart", "/chart?table=showdown"])
def test_it_prints_on_one_page_either_way_up(open_tab, address):
    tab = open_tab()
    tab.page.goto(address)
    margin = dict.fromkeys(["top", "bottom", "left", "right"], "1cm")
    for paper, landscape in product(["A4", "Letter"], [False, True]):
        printed = tab.page.pdf(format=paper, landscape=landscape, margin=margin)
        assert len(re.findall(rb"/Type /Page\b", printed)) == 1, (paper, landscape)
