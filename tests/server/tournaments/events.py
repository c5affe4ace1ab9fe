"""Setting up tournaments, and finding things in them."""

from tests.harness.client import is_over, play
from tests.harness.server import until
from ttt_app.tournaments.tournament import GRACE_SECONDS

CLOCK_SECONDS = 60
FLAG_SECONDS = GRACE_SECONDS + CLOCK_SECONDS  # until someone who never moves has lost
FORMATS = ("knockout", "round_robin", "arena")


def create(creator, *bots, format="knockout", **settings):
    event = creator.create("/api/tournaments", format=format, **settings)
    for bot in bots:
        event = act(creator, event, "bots", bot=bot)
    return event


def act(client, event, action, **body):
    return client.post(f"/api/tournaments/{event['id']}/{action}", **body).json


def read(client, event):
    return client.get(f"/api/tournaments/{event['id']}").json


def wait_until_over(client, event):
    return until(lambda: is_over(latest := read(client, event)) and latest)


def pairings(event):
    return [pairing for round_ in event["rounds"] for pairing in round_]


def points(event):
    return {row["entrant"]: row["points"] for row in event["standings"]}


def live_game(event, person):
    """The id of the game that a person has on, if any."""
    own = (each for each in pairings(event) if person.id in each["entrants"])
    return next((game for each in own for game in each["games"][len(each["results"]) :]), None)


def resign_after_moves(game, loser, winner):
    """Both move first, since there is no title for someone who never has."""
    sides = [loser, winner] if game["seats"][0]["player"] == loser.id else [winner, loser]
    return loser.ok(play(game, sides, (4, 0)), "resign")


# In the test's own process.


def begin(world, format, *entrants, host=None, **settings):
    host = host or world.person()
    event = host.new_tournament(format, *entrants, clock={"seconds": CLOCK_SECONDS}, **settings)
    return world.tournament(host.manage(event, "start"))


def latest_game(world, event):
    world.settle()
    return world.read({"id": pairings(world.tournament(event))[-1]["games"][-1]})


def game_of(world, event, person):
    world.settle()
    key = live_game(world.tournament(event), person)
    return key and world.read({"id": key})
