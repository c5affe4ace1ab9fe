"""What was never played is cleared after 30 days, and what was played is kept."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.client import X_WINS, Client, play, start
from tests.harness.databases import needs_services, sql
from tests.harness.server import until
from ttt_app.games.changes import edit
from ttt_app.jobs.tidying import tidy
from ttt_app.players.identity import identify

DAY = 86_400


@pytest.fixture
def kept_after(world, database):
    def kept_after(days):
        tidy(world.site, time.time() + days * DAY)
        query = "SELECT id FROM games UNION SELECT id FROM players UNION SELECT id FROM tournaments"
        return {key for (key,) in sql(database, query)}

    return kept_after


def test_unplayed_games_and_idle_guests_go_after_thirty_days_and_no_sooner(world, kept_after):
    _idle, ada, bob = (world.person() for _ in range(3))
    ada.new_game()
    ada.ok(ada.new_game(), "cancel")
    start(ada, bob)
    assert len(kept_after(29.9)) == 6
    assert kept_after(30.1) == set()


def test_played_games_and_their_players_are_kept_for_good(world, kept_after):
    people = ada, bob, cleo, dan, eve = [world.person() for _ in range(5)]
    games = [
        play(start(ada, bob), [ada, bob], X_WINS),
        play(start(cleo, dan), [cleo], [4]),
        eve.ok(eve.move(eve.new_game("me", "me"), 4), "offer", kind="takeback"),
    ]
    everything = {person.id for person in people} | {game["id"] for game in games}
    assert kept_after(31) == kept_after(3650) == everything


@needs_services
def test_a_game_whose_first_move_comes_as_it_is_being_cleared_is_kept(world, database, kept_after):
    game = start(world.person(), world.person())["id"]
    waits = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
    with ThreadPoolExecutor(1) as pool, world.site.database.transaction(write=True) as tx:
        edit(world.site, tx, game, lambda _tx, match, now: match.play(4, now), 0)
        clearing = pool.submit(kept_after, 31)
        until(lambda: sql(database, f"{waits} AND wait_event_type = 'Lock'"))
    assert game in clearing.result()


def test_a_game_whose_rematch_was_cleared_can_be_played_again(world, kept_after):
    ada = world.person()
    first = play(ada.new_game("me", "me"), [ada], X_WINS)
    unplayed = ada.ok(first, "offer", kind="rematch")["next_game"]
    assert kept_after(31) == {ada.id, first["id"]}
    assert world.read(first)["next_game"] is None
    assert ada.ok(first, "offer", kind="rematch")["next_game"] not in (None, unplayed)


def test_an_old_guest_with_a_new_invitation_is_kept(world, database, kept_after):
    ada = world.person()
    sql(database, "UPDATE players SET guest_since = 0")
    game = ada.new_game()
    assert kept_after(1) == {ada.id, game["id"]}


def test_a_guests_days_count_from_the_last_visit_which_is_written_once_a_day(
    world, database, kept_after
):
    def visit():
        identify(world.site.database, ada.token)
        return sql(database, "SELECT guest_since FROM players")

    ada = world.person()
    sql(database, f"UPDATE players SET guest_since = {time.time() - 29 * DAY}")
    assert visit() == visit()
    assert (kept_after(29.9), kept_after(30.1)) == ({ada.id}, set())


def test_only_a_tournament_that_never_started_is_cleared(world, kept_after):
    ada = world.person()
    waiting = ada.new_tournament("knockout")["id"]
    for format in ("knockout", "arena"):
        ada.manage(ada.new_tournament(format, "easy", "easy"), "start")
    before = kept_after(0)
    assert kept_after(31) == before - {waiting} != before


def test_a_backlog_of_more_than_one_batch_is_cleared(world, kept_after):
    for _ in range(201):
        world.person()
    assert kept_after(31) == set()


def test_a_real_server_tidies_and_a_guest_of_eight_days_keeps_the_seat(serve):
    server = serve()
    gone, back = (Client(server.url).sign_up() for _ in range(2))
    games = [person.new_game() for person in (gone, back)]
    server.stop()
    for person, game, days in zip((gone, back), games, (31, 8), strict=True):
        then = time.time() - days * DAY
        sql(server.database, f"UPDATE players SET guest_since = {then} WHERE id = '{person.id}'")
        sql(server.database, f"UPDATE games SET unplayed_since = {then} WHERE id = '{game['id']}'")
    server.start()
    # Asking as that guest would be a visit, and keep them if it came before the tidying.
    until(lambda: back.get(f"/api/players/{gone.id}").error == "not_found")
    assert gone.get("/api/me").error == "unauthorized"
    assert back.read(games[0])["error"] == "not_found"
    assert back.ok(games[1], "join") == games[1]
