"""The system's Firefox and WebKit, driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import JavascriptException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from werkzeug import Request, Response

from ..servers import ROOT

os.environ["SE_OFFLINE"] = "true"  # Selenium Manager must download nothing

QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
WATCHER = """
sessionStorage.errors ??= "";
const note = (what) => (sessionStorage.errors += `${what}\\n`);
addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""


def program(*names):
    path = os.pathsep.join([*os.get_exec_path(), str(ROOT / ".tools" / "bin")])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.preferences.update(QUIET_FIREFOX)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@contextmanager
def webkit():
    driver, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    browsers = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = program("MiniBrowser", *browsers)
    options.add_argument("--automation")
    with _screen() as display:
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as started:
            yield started


@contextmanager
def _screen():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


def watched(app):
    """WebDriver does not report a page's errors, so each page gets a script that keeps them."""

    @Request.application
    def with_watcher(request):
        if request.path == "/watcher.js":
            return Response(WATCHER, mimetype="text/javascript")
        response = Response.from_app(app, request.environ | {"HTTP_ACCEPT_ENCODING": ""})
        response.data = response.data.replace(b"<head>", b"<head><script src=/watcher.js></script>")
        return response

    return with_watcher


class Window:
    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin

    def open(self, address):
        self.driver.get(self.origin + address)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def values(self, attribute):
        found = self.driver.find_elements(By.CSS_SELECTOR, f"[{attribute}]")
        return [element.get_dom_attribute(attribute) for element in found]

    def type(self, name, text):
        field = self.find(f"[name={name}]")
        field.clear()
        field.send_keys(text)

    def until(self, condition):
        wait = WebDriverWait(self.driver, 30, 0.05, ignored_exceptions=[JavascriptException])
        wait.until(lambda driver: driver.execute_script(f"return Boolean({condition})"), condition)

    @contextmanager
    def changing(self):
        """Waits for the next page, whether it is loaded or swapped in."""
        self.driver.execute_script("document.querySelector('main').dataset.old = 1")
        yield
        self.until("document.readyState == 'complete' && !document.querySelector('[data-old]')")

    def press(self, selector):
        """By the keyboard, so that no two presses are a double click."""
        with self.changing():
            self.find(selector).send_keys(webdriver.Keys.ENTER)

    def move(self, *moves):
        for move in moves:
            self.press(f"[name=move][value={move}]")
