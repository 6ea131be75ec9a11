"""A practice page as the answers pile up."""

import random
import time
from statistics import median

from webapp import create_app

from ..servers import moves_of, turn_of
from .measuring import ms, report, scratch_file


def practice():
    """the processor's time for a practice page, after so many random answers, against a table's"""
    with scratch_file() as path:
        client = create_app({"DATABASE_URL": path}).test_client()
        chance, answered = random.Random(0), 0

        def seconds(address):
            start = time.process_time()
            assert client.get(address).status_code == 200
            return time.process_time() - start

        def move(address):
            page = client.get(address).text
            chosen = chance.choice(moves_of(page))
            client.post(address, data={"turn": turn_of(page), "move": chosen, "bet": "1"})
            return chosen != "deal"

        for answers in (100, 1000, 5000):
            while answered < answers:
                answered += move("/practice?topic=" + chance.choice(["hard", "soft", "pairs"]))
            times = []
            for _ in range(50):
                answered += move("/practice")
                move("/casino")
                times.append([seconds("/practice"), seconds("/casino")])
            page, table = map(median, zip(*times, strict=True))
            detail = f"{ms(page)} against {ms(table)}"
            report(f"after {answers:,}: times a table page", page / table, detail, at_most=3)
