"""Plays with an installed copy: `python -m tests.installed path/to/blackjack`."""

import re
import sys
import tempfile

from .servers import Remote, Server

with tempfile.TemporaryDirectory() as folder:
    server = Server(f"{folder}/games.db", command=[sys.argv[1], "--no-browser"], cwd=folder)
    try:
        player = Remote(server.port)
        player.request("/classic", player.next_move("/classic"))
        page = player.get("/classic")
        assert "data-card" in page
        for address in [*re.findall(r'"(/static/[^"]+)"', page), "/chart", "/practice"]:
            assert player.get(address)
    finally:
        server.kill()
