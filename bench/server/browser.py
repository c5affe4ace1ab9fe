"""The Chromium that the benchmarks of the pages use."""

import shutil

from playwright.sync_api import Playwright

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def find(playwright: Playwright) -> str:
    """The system's own, or else the one that `playwright install chromium` provides."""
    return next(filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path)
