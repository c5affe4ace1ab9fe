"""What a chat app's crawler gets for a link. It has no cookie, and runs no script."""

import html
import re
from io import BytesIO

import pytest
from PIL import Image

from tests.harness.client import DRAW, X_WINS, Client, play, start
from tests.server.tournaments import events
from ttt import Game, Rules
from ttt.variants import VARIANTS
from ttt_app.games.queries import GAMES
from ttt_app.site import picture
from ttt_app.site.quotas import PER_MINUTE
from ttt_app.web import create_app
from ttt_app.web.pages import previews


def preview(crawler, path):
    page = crawler.get(path).body.decode()
    found = re.findall(r'property="og:(\w+)" content="([^"]*)"', page)
    return {name: html.unescape(content) for name, content in found}


def marks_in(crawler, url):
    """The 3×3 board, read back from the colours in each cell."""
    reply = crawler.get(url.removeprefix(crawler.url))
    assert reply.headers["Content-Type"] == "image/png"
    image, marks = Image.open(BytesIO(reply.body)), ""
    assert image.size == (1200, 630)
    for cell in range(9):
        left, top = 355 + cell % 3 * 163, 70 + cell // 3 * 163
        inks = {ink for _, ink in image.crop((left, top, left + 163, top + 163)).getcolors(9999)}
        marks += next((mark for mark in "XO" if picture.COLOURS[mark] in inks), ".")
    return marks


def test_it_follows_the_game_from_the_invitation_to_the_result(ada, bob, visitor):
    game = ada.new_game()
    path = f"/g/{game['id']}"
    assert preview(visitor, path)["description"].startswith("Ada’s turn")
    stages = [
        (lambda: ada.move(game, 0), "Ada invites you to tic-tac-toe · Your turn", "X........"),
        (lambda: bob.move(bob.ok(game, "join"), 3), "Ada v Bob · Ada’s turn", "X..O....."),
        (lambda: play(game, [ada, bob], X_WINS[2:]), "Ada v Bob · Ada wins", "XXX......"),
    ]
    for step, title, strong_marks in stages:
        game = step()
        shown = preview(visitor, path)
        assert shown["title"] == title
        assert shown["image"] == f"{visitor.url}{path}/picture.png?v={game['version']}"
        assert marks_in(visitor, shown["image"]) == strong_marks


def test_every_ending_has_its_words(ada, bob, visitor):
    for game, ending in (
        (play(start(ada, bob), [ada, bob], DRAW), "Ada v Bob · Draw"),
        (play(ada.new_game("me", "me"), [ada], X_WINS), "Ada · X wins"),
        (ada.ok(ada.new_game(), "cancel"), "Ada · Game called off"),
        (ada.ok(ada.new_game("me", "easy"), "resign"), "Ada v Easy bot · Easy bot wins"),
    ):
        assert preview(visitor, f"/g/{game['id']}")["title"] == ending


def test_its_words_are_in_the_language_of_the_games_creator(world, monkeypatch):
    class Shouting:
        code = "xx"

        def say(self, words):
            return str(words).upper()

    app = create_app()
    app.extensions.update(ttt=world.site, passcode=None)
    signed = {"Authorization": f"Bearer {world.person('Ada').token}"}
    with monkeypatch.context() as patch:
        patch.setattr("ttt_app.web.api.games.asked_language", Shouting)
        key = app.test_client().post("/api/games", json={}, headers=signed).json["id"]
    with world.site.database.transaction() as tx:
        assert GAMES.load(tx, key).language == "xx"
    monkeypatch.setattr(previews, "CODES", ("xx",))
    monkeypatch.setattr(previews, "language", {"xx": Shouting()}.get)
    page = app.test_client().get(f"/g/{key}").text
    assert 'og:title" content="ADA INVITES YOU' in page
    assert "<title>Ada invites you" in page


@pytest.mark.parametrize(
    ("path", "words", "marks"),
    [
        ("/analysis?moves=b2+a1+c3", "O’s turn", "O...X...X"),
        ("/analysis?moves=b2+b2&size=many", "O’s turn", "....X...."),
        ("/analysis?first=O&moves=b2+a1+c3", "X’s turn", "X...O...O"),
        ("/analysis?first=O&moves=a1+a2+b1+b2+c1", "O wins", "OOO......"),
        ("/analysis?variant=chess&size=400", "X’s turn", "........."),
        ("/puzzles/bd04c374", "X to play", "..OXO..X."),
        ("/", "Tic-tac-toe", "O.O.X.X.."),
    ],
)
def test_a_position_and_a_puzzle_have_theirs(visitor, path, words, marks):
    shown = preview(visitor, path)
    assert words in shown["title"]
    assert marks_in(visitor, shown["image"]) == marks


@pytest.mark.parametrize(
    "rules", [*(Rules(variant=name) for name in VARIANTS), Rules(19, 5, 3), Rules(4, 3, 4, True)]
)
def test_every_kind_of_game_is_drawn_to_its_end(rules):
    game = Game(rules)
    empty = picture.draw(picture.Scene(rules, (), "X"), 0)
    while game.turn:
        game.make_move(game.turn, game.board.get_available_moves()[0])
    assert picture.draw(picture.Scene(rules, tuple(game.moves), "X"), 0) != empty


def test_only_a_picture_that_must_be_drawn_counts_against_the_limit(world, monkeypatch):
    monkeypatch.setitem(PER_MINUTE, "pictures", PER_MINUTE["pictures"]._replace(address=2))
    monkeypatch.setattr(previews, "_drawn", {})
    world.site.quotas.enforced = True
    app = create_app()
    app.extensions.update(ttt=world.site, passcode=None)
    asked = [f"/analysis/picture.png?moves={cell}" for cell in (0, 0, 1, 2, 0)]
    assert [app.test_client().get(path).status_code for path in asked] == [200, 200, 200, 429, 200]
    assert len(world.site.searches.asked) == 2


def test_only_the_current_version_may_be_kept(server, ada):
    path = f"/g/{ada.new_game(first_move=4)['id']}/picture.png"
    kept = [Client(server.url).get(f"{path}?v={v}").headers["Cache-Control"] for v in (0, 1)]
    assert kept == ["no-store", "private, max-age=86400"]


def test_a_tournament_and_its_games_are_in_the_language_of_its_creator(server, bob, visitor):
    ada = Client(server.url, headers={"Accept-Language": "de"}).sign_up("Ada")
    event = events.create(ada)
    for person in (ada, bob):
        events.act(person, event, "join")
    game = events.live_game(events.act(ada, event, "start"), ada)
    shown = preview(visitor, f"/t/{event['id']}")
    assert (shown["title"], "Turnier" in shown["description"]) == ("Turnier", True)
    assert preview(visitor, f"/g/{game}")["title"].startswith("Ada gegen Bob")
