import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.e2e.fitting import NOTE_PRESSES, misfits, reload_in
from tests.e2e.person import DESKTOP, PHONE
from tests.e2e.scenes import SCENES, TYPED
from tests.harness.pseudo import CODE, pseudo_server, untranslated
from ttt_app.players.names import friendly_names

AXE = Axe().axe_script
VIOLATIONS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
# Hidden parts count too. What is the same in every language is marked `translate="no"`.
TEXTS = """() => {
    const page = document.documentElement.cloneNode(true);
    const all = (selector) => [...page.querySelectorAll(selector)];
    for (const node of all("noscript")) node.outerHTML = node.textContent;
    for (const node of all("script, style, textarea, [translate=no]")) node.replaceChildren();
    const labels = ["alt", "title", "placeholder", "label", "aria-label", "aria-description",
        "aria-roledescription", "aria-valuetext", "data-title", "data-text"];
    return [
        ...all("*").flatMap((node) => [...node.childNodes].map((child) => child.nodeValue)),
        ...labels.flatMap((name) => all(`[${name}]`).map((node) => node.getAttribute(name))),
        ...all("meta:is([name=description], [property^='og:'])").map((node) => node.content),
    ].filter(Boolean);
}"""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with pseudo_server(tmp_path_factory.mktemp("pseudo"), "--no-rate-limits") as server:
        yield server


@pytest.mark.parametrize("name", SCENES)
def test_it_is_translated_and_accessible_and_fits_even_in_german(name, arrive):
    person = arrive(script=NOTE_PRESSES, locale=CODE, **PHONE)
    SCENES[name](person)
    assert untranslated(person.page.evaluate(TEXTS), (*TYPED, *friendly_names("en"))) == []
    ids = person.page.locator("[id]").evaluate_all("nodes => nodes.map(({ id }) => id)")
    assert {each for each in ids if ids.count(each) > 1} == set()  # a script would find a drawing
    person.page.evaluate(f"() => {{ {AXE} }}")
    for theme, device in (("light", PHONE), ("dark", DESKTOP)):
        person.page.set_viewport_size(device["viewport"])
        person.page.emulate_media(color_scheme=theme)
        width = person.page.evaluate("document.documentElement.scrollWidth")
        assert width <= device["viewport"]["width"]
        assert person.page.evaluate(VIOLATIONS) == []
    person.page.set_viewport_size(PHONE["viewport"])
    reload_in(person, "de")
    assert misfits(person.page) == []


def test_text_that_does_not_fit_is_found(visitor):
    visitor.open("about:blank").page.set_content("""
        <p style="width: 40px; overflow: hidden; white-space: nowrap">far too long</p>
        <button style="width: 30px; white-space: nowrap">much too long</button>
        <p style="width: 40px; overflow-wrap: anywhere">Unentschieden</p><p>fine</p>""")
    assert misfits(visitor.page) == [
        "cut off: far too long",
        "overflows: much too long",
        "split in mid-word: Unentschieden",
    ]


def test_large_text_squeezes_no_tab_or_heading(arrive):
    ada = arrive(**PHONE).named("Ada")
    squeezed = """nodes => nodes
        .filter((node) => node.scrollWidth > node.clientWidth + 1 || node.clientWidth < 40)
        .map((node) => node.textContent)"""
    for place in ("/me", "/puzzles", "/tournaments"):
        page = ada.open(place).page
        expect(page.locator(".table:not(.drawn)")).to_have_count(0)
        page.evaluate("document.documentElement.style.fontSize = '150%'")
        assert page.locator(".tabs a, .climb h3, .status strong").evaluate_all(squeezed) == []


def test_without_javascript_a_page_says_that_it_needs_it(ada, arrive):
    visitor = arrive(**PHONE, java_script_enabled=False)
    for place in ("/", "/analysis", ada.api.new_game()):
        note = visitor.open(place).page.locator("noscript p")
        expect(note).to_be_visible()
        expect(note).to_be_in_viewport()
        assert "needs JavaScript" in note.text_content()
