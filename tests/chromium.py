"""The system's Chromium, for the browser tests and a benchmark."""

import os
import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NO_GPU = "--disable-gpu"  # a machine with none would emulate one, slowly
HEADLESS_SHELL = "chromium-headless-shell"  # the same engine with less browser, so it starts sooner


def find_chromium(preferred=HEADLESS_SHELL):
    names = [os.environ.get("CHROMIUM", preferred), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, [*names, HEADLESS_SHELL])), None)


def launch_chromium(playwright, preferred=HEADLESS_SHELL):
    program = find_chromium(preferred)
    return playwright.chromium.launch(executable_path=program, args=[*QUIET, NO_GPU])
