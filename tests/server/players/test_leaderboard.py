"""The leaderboard's page."""

import re

from tests.harness.client import X_WINS, Client, play, start
from ttt_app.activity import renaming
from ttt_app.players import leaderboard


def test_equal_ratings_share_a_place_and_a_player_beyond_the_last_is_told_theirs(world):
    ada, bob, cat, dan, unrated = (world.person() for _ in range(5))
    for pair in ([ada, bob], [cat, dan]):
        play(start(*pair), pair, X_WINS)
    for person in (ada, bob, cat, dan, unrated):
        renaming.edit(world.site, person.id, None, True)
    whole = leaderboard.read(world.site.database, unrated.id)
    assert ([each.place for each in whole.leaders], whole.has_more, whole.own) == (
        [1, 1, 3, 3],
        False,
        None,
    )
    for loser in (bob, dan):
        cut = leaderboard.read(world.site.database, loser.id, most=2)
        assert (len(cut.leaders), cut.has_more, cut.own.place) == (2, True, 3)


def test_only_those_who_ask_are_listed_and_the_rest_see_where_they_would_stand(world):
    def board_of(person):
        board = leaderboard.read(world.site.database, person.id)
        return [each.id for each in board.leaders], board.own.place, board.is_listed

    ada, bob = world.person(), world.person()
    play(start(ada, bob), [ada, bob], X_WINS)
    assert board_of(ada) == board_of(bob) == ([], 1, False)
    renaming.edit(world.site, ada.id, None, True)
    renaming.edit(world.site, ada.id, "Countess", None)
    assert (board_of(ada), board_of(bob)) == (([ada.id], 1, True), ([ada.id], 2, False))
    renaming.edit(world.site, ada.id, None, False)
    assert board_of(bob) == ([], 1, False)


def test_the_page_says_where_it_stops_and_shows_the_player_their_own_place(serve):
    url = serve("--no-rate-limits").url
    for _ in range(51):
        pair = [Client(url).sign_up(), Client(url).sign_up()]
        for person in pair:
            person.request("PATCH", "/api/me", {"listed": True})
        pair[1].ok(play(start(*pair), pair, (4, 0)), "resign")
    page = pair[1].get("/leaderboard").body.decode()
    assert "These are the top 100." in page
    assert "You are in place 52, with 1184." in page
    assert set(re.findall(r"<td>(\d+)</td>", page)) == {"1", "52"}
