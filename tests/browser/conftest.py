import os
import shutil
import threading

import pytest
from werkzeug.serving import make_server

from webapp.game.rules import TABLES

from ..stacking import deal_order

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="package")
def chromium():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("Chromium is not installed: put it on PATH, or name it in CHROMIUM")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


class Tab:
    def __init__(self, page, stacker):
        self.page, self.stacker = page, stacker

    def stack(self, name, player, dealer, then=""):
        self.page.goto(f"/{name}")
        self.stacker.stack(deal_order(TABLES[name], player, dealer, then))

    def press(self, *labels):
        """Playwright waits, as a person would, until the button takes clicks."""
        for label in labels:
            with self.page.expect_navigation():
                self.page.get_by_role("button", name=label, exact=True).click()

    def key(self, key):
        with self.page.expect_navigation():
            self.page.keyboard.press(key)

    @property
    def status(self):
        return self.page.inner_text(".sentence")


@pytest.fixture
def open_tab(chromium, app, stacker):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    contexts, errors = [], []

    def open_one(width=1280, height=720, **options):
        size, address = {"width": width, "height": height}, f"http://localhost:{server.port}"
        contexts.append(chromium.new_context(viewport=size, base_url=address, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on(
            "console", lambda line: "Content Security" in line.text and errors.append(line.text)
        )
        return Tab(page, stacker)

    yield open_one
    for context in contexts:
        context.close()
    server.shutdown()
    assert errors == []
