"""The system's Chromium, for the browser tests and a benchmark."""

import os
import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NO_GPU = "--disable-gpu"  # a machine with none would emulate one, slowly


def find_chromium():
    """The headless shell is the same engine, and opens a page in half the time."""
    chosen = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = [chosen, "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*QUIET, NO_GPU])
