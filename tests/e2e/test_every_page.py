import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.e2e.person import DESKTOP, PHONE
from tests.e2e.scenes import SCENES

AXE = Axe()


@pytest.mark.parametrize("name", SCENES)
def test_it_is_accessible_in_both_themes_and_never_scrolls_sideways(name, arrive):
    person = arrive(**PHONE)
    SCENES[name](person)
    for theme, device in (("light", PHONE), ("dark", DESKTOP)):
        person.page.set_viewport_size(device["viewport"])
        person.page.emulate_media(color_scheme=theme)
        width = person.page.evaluate("document.documentElement.scrollWidth")
        assert width <= device["viewport"]["width"]
        results = AXE.run(person.page)
        assert results.violations_count == 0, results.generate_report()
