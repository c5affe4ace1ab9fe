"""Choosing a language, and reading from the right."""

from playwright.sync_api import expect

from tests.e2e.person import PHONE
from tests.harness.client import X_WINS, play, start
from ttt.words import joined, t, tn
from ttt_app.languages import language

WORDS = """async (names) => {
    const script = document.querySelector("script[src$='frame.js']").src;
    const { js_words_js } = await import(new URL("joined.js", script));
    const { isolated, lang } = js_words_js();
    return [names.map(isolated), new Date(2026, 11, 31).toLocaleDateString(lang)];
}"""


def test_without_scripts_the_menu_keeps_the_query_and_the_fragment(arrive):
    person = arrive(**PHONE, java_script_enabled=False).open("/nothing?a=1&a=2&lang=fr#kept")
    person.unfold("Français").press("Deutsch")
    expect(person.page).to_have_url("/nothing?lang=de&a=1&a=2#kept")
    expect(person.open("/").page.locator("html")).to_have_attribute("lang", "de")


def test_by_keyboard_it_keeps_the_position_and_leaves_no_language_in_the_address(visitor):
    visitor.with_worker().open("/analysis").press("b2, empty, draw").sees("b2, X")
    address = visitor.page.url
    visitor.page.locator("#languages summary").focus()
    visitor.keys("Enter", "Tab", "Escape").lacks("English").keys("Enter").enter("Português")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "pt-BR")
    expect(visitor.page).to_have_url(address)
    is_told = "() => navigator.serviceWorker.controller?.scriptURL.endsWith('.pt.js')"
    visitor.page.wait_for_function(is_told)


def test_the_menu_is_below_a_phones_first_screen(arrive, bob):
    ada = arrive(**PHONE).named("Ada")
    for place in ("/", start(ada.api, bob.api)):
        menu = ada.open(place).page.locator("#languages summary")
        expect(menu).to_be_visible()
        expect(menu).not_to_be_in_viewport()


def test_two_friends_each_read_their_own_and_the_board_does_not_turn_round(arrive, ada):
    arabic, ali = language("ar"), arrive(locale="ar-EG", **PHONE).named("علي")
    players = ada.api, ali.api
    game = start(*players)
    ali.open(game).hears(arabic.say(t("Waiting for {name}", name="Ada")))
    game = play(game, players, (4,))
    expect(ali.page.locator(".cell.last")).to_have_count(1)
    ada.open(game).hears("Waiting for \u2068علي\u2069")
    players[0].ok(play(game, players, (0,)), "offer", kind="takeback")
    players[1].ok(players[1].read(game), "answer", kind="takeback", accept=True)
    ali.hears(arabic.say(tn("{n} move taken back.", "{n} moves taken back.", 2)))

    ali.open(play(start(*players), players, X_WINS))
    expect(ali.page.locator("#moves li")).to_have_count(len(X_WINS))
    for selector, turns in ((".seat", True), (".cell", False), ("#moves li", False)):
        first, second = (ali.page.locator(selector).nth(at).bounding_box() for at in (0, 1))
        assert (first["x"] > second["x"]) == turns


def test_dates_follow_the_region_and_scripts_isolate_values_as_the_server_does(arrive):
    names = ["Ada", "علي", "12", "2–1", "علي B"]
    for locale, code, date in (
        ("en-GB", "en", "31/12/2026"),
        ("de-DE", "en", "12/31/2026"),
        ("ar-EG", "ar", "31\u200f/12\u200f/2026"),
    ):
        said = [language(code).say(joined([name], "and")) for name in names]
        page = arrive(locale=locale).open(f"/nothing?lang={code}").page
        assert page.evaluate(WORDS, names) == [said, date]
