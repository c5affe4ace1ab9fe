"""Pictures the scenes: `python -m tests.e2e.screenshots --help`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Error, sync_playwright

from tests.e2e.fitting import NOTE_PRESSES, misfits, reload_in
from tests.e2e.person import DESKTOP, PHONE, Person
from tests.e2e.scenes import SCENES
from tests.harness.browser import launch
from tests.harness.server import Server
from ttt_app.languages import CODES

DEVICES = {
    "phone": PHONE["viewport"],
    "tablet": {"width": 768, "height": 1024},
    "tablet-sideways": {"width": 1024, "height": 768},
    "desktop": DESKTOP["viewport"],
}


def on_every_device(page, folder, name):
    for device, viewport in DEVICES.items():
        page.set_viewport_size(viewport)
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            page.screenshot(path=folder / f"{name}-{device}-{theme}.png", full_page=True)


def in_language(person, folder, name, code):
    reload_in(person, code)
    person.page.wait_for_load_state("networkidle")  # for a review, or an analysis
    person.page.screenshot(path=folder / f"{name}-{code}.png", full_page=True)
    for misfit in misfits(person.page):
        click.echo(f"{name}, {code}: {misfit}")


@click.command()
@click.argument("folder", type=Path)
@click.argument("names", nargs=-1, type=click.Choice(SCENES))
@click.option("--lang", type=click.Choice(CODES), help="At 360 px, listing what does not fit.")
def main(folder, names, lang):
    """Picture the named scenes, or all, on every device or in one language."""
    failed = []
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch), "--no-rate-limits") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name in names or SCENES:
            person = Person(browser, server.url, NOTE_PRESSES, **PHONE)
            try:
                SCENES[name](person)
                if lang:
                    in_language(person, folder, name, lang)
                else:
                    on_every_device(person.page, folder, name)
            except (AssertionError, Error) as error:
                failed.append(name)
                click.echo(f"{name}: {error}", err=True)
            person.leave()
    if failed:
        raise click.ClickException(f"not pictured: {' '.join(failed)}")


if __name__ == "__main__":
    main()
