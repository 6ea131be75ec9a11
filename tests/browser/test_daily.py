from datetime import date

from ..daily.players import like_the_dealer, moves_of

DAY = date(2025, 1, 15)
KEYS = {"deal": "n", "hit": "h", "stand": "s", "decline": "x"}


def test_a_day_is_played_by_keyboard_and_its_line_is_copied(open_tab):
    tab = open_tab(permissions=["clipboard-read", "clipboard-write"])
    game, moves = moves_of(DAY, like_the_dealer)
    tab.page.goto(f"/daily?date={DAY}")
    for move in moves:
        tab.key(KEYS[move])
    tab.key("n")
    tab.button("Copy my score").click()
    tab.button("Copied").wait_for()
    marks = "".join("✅" if right else "❌" for right in game.marks)
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"Blackjack twelve 2025-01-15: {sum(game.marks)}/12 {marks}"
