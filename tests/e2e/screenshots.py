"""`python -m tests.e2e.screenshots FOLDER [SCENE...]` pictures the scenes on every device."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.e2e.person import DESKTOP, PHONE, Person
from tests.e2e.scenes import SCENES
from tests.harness.browser import launch
from tests.harness.server import Server

DEVICES = {
    "phone": PHONE["viewport"],
    "tablet": {"width": 768, "height": 1024},
    "tablet-sideways": {"width": 1024, "height": 768},
    "desktop": DESKTOP["viewport"],
}


def main(folder, *names):
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch), "--no-rate-limits") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name in names or SCENES:
            person = Person(browser, server.url, **PHONE)
            SCENES[name](person)
            for device, viewport in DEVICES.items():
                person.page.set_viewport_size(viewport)
                for theme in ("light", "dark"):
                    person.page.emulate_media(color_scheme=theme)
                    path = Path(folder, f"{name}-{device}-{theme}.png")
                    person.page.screenshot(path=path, full_page=True)
            person.context.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
