"""Finds a browser for the end-to-end tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium-headless-shell",  # half the work of a whole browser
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # No page lives long enough to repay optimising, or collecting its garbage.
    "--js-flags=--no-maglev --no-turbofan --single-threaded --min-semi-space-size=16",
    "--audio-buffer-size=8192",  # a page that has made a sound keeps filling it
    # A whole browser would draw its own toolbar for every context, in a process of its own.
    "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,"
    "WebUIReloadButton,SpareRendererForSitePerProcess,RenderDocument,PaintHolding,HttpsUpgrades,"
    "Translate,OptimizationHints",
]
MISSING = "The browser tests need Chromium or Chrome. Install either, so that it is on PATH."


def find(playwright):
    candidates = (*NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def launch(playwright):
    if (path := find(playwright)) is None:
        raise RuntimeError(MISSING)
    return playwright.chromium.launch(executable_path=path, args=QUIET)


def installers():
    yield [sys.executable, "-m", "playwright", "install", "chromium"]
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        for package in ("chromium-headless-shell", "chromium"):
            yield ["sh", "-c", f"apt-get update -qq && apt-get install -qq -y {package}"]


def main():
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    with sync_playwright() as playwright:
        for command in installers():
            if not find(playwright):
                print(f"No browser yet; trying: {' '.join(command)}", flush=True)
                subprocess.run(command, env=environment, check=False)
        if not find(playwright):
            sys.exit(MISSING)


if __name__ == "__main__":
    main()
