"""Keep a database of this release, and what the API says of it, for later releases to open.

Run it once for each release: python -m tests.server.databases.make
"""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness.client import DRAW, X_WINS, Client, is_over, play, start
from tests.harness.push_service import PushService
from tests.harness.server import Server, until
from ttt.coach.puzzles import puzzles
from ttt_app import __version__

FAR_OFF = 32_503_680_000  # the year 3000, so that nothing here is ever cleared as old
DEVICE = b"the first player"  # the secret of the device that subscribes


def play_everything(ada, bob):
    """The paths to read afterwards, and the ids of what is left unfinished."""
    rated = play(start(ada, bob), [ada, bob], X_WINS)
    ada.ok(rated, "offer", kind="rematch")
    rematch = {"id": bob.ok(rated, "offer", kind="rematch")["next_game"]}
    play(ada.read(rematch), [bob, ada], DRAW)
    offered = ada.ok(play(start(ada, bob), [ada, bob], [0, 4]), "offer", kind="takeback")
    undone = ada.ok(play(ada.new_game("me", "me"), [ada], [4, 0]), "offer", kind="takeback")
    teams = ada.new_game("me", "open", "me", "me", size=6, k=4, teams=True, clock={"seconds": 600})
    teams = bob.ok(ada.move(bob.ok(teams, "join"), 0), "resign")
    reviewed = play(ada.new_game("me", "me", size=4, k=3), [ada], [5, 0, 6, 4, 7])
    review = f"/api/games/{reviewed['id']}/review"
    until(lambda: ada.get(review).status == 200)
    estimated = ada.ok(play(ada.new_game("me", "me", size=9), [ada], [40, 0, 41, 1]), "resign")
    estimates = f"/api/games/{estimated['id']}/review"
    until(lambda: ada.get(estimates).status == 200)
    given = ada.new_game("me", "hard", moves=[0, 4])
    waiting, cancelled = ada.new_game(), ada.ok(ada.new_game(), "cancel")

    variants = [
        play(start(ada, bob, variant="vanishing"), [ada, bob], [0, 4, 5, 6, 2, 8, 1, 7]),
        play(start(ada, bob, variant="misere"), [ada, bob], [0, 4, 1, 8, 2]),
        play(start(ada, bob, variant="ultimate"), [ada, bob], [30, 10, 31, 13, 32]),
        ada.ok(ada.new_game("me", "tricky", variant="ultimate"), "resign"),
    ]
    challenge = ada.new_game(invite=bob.id, claim_after=86_400)
    declined = ada.new_game(invite=bob.id, size=5)
    assert bob.request("DELETE", f"/api/me/games/{declined['id']}").status == 200

    arena = ada.create("/api/tournaments", format="arena", seconds=10, variant="vanishing")
    arena = f"/api/tournaments/{arena['id']}"
    for bot in ("hard", "easy", "gentle", "medium"):
        ada.post(f"{arena}/bots", bot=bot)
    for person in (ada, bob):
        person.post(f"{arena}/join")
    ada.post(f"{arena}/start")
    # One is removed, and the other never moves.
    assert ada.post(f"{arena}/remove", entrant=bob.id).status == 200
    assert ada.post(f"{arena}/pause").status == 200
    until(lambda: is_over(ada.get(arena).json))

    cup = "/api/tournaments/" + ada.create("/api/tournaments", format="knockout")["id"]
    league = "/api/tournaments/" + ada.create("/api/tournaments", format="round_robin")["id"]
    for bot in ("hard", "easy", "medium"):
        ada.post(f"{cup}/bots", bot=bot)
    ada.post(f"{cup}/start")
    until(lambda: is_over(ada.get(cup).json))
    for person in (ada, bob):
        person.post(f"{league}/join")
    ada.post(f"{league}/start")

    games = [rated, rematch, offered, undone, teams, reviewed, given, waiting, cancelled]
    paths = [f"/api/games/{game['id']}" for game in (*games, *variants, challenge, declined)]
    paths += [review, estimates, arena, cup, league]
    paths += [f"/api/players/{ada.id}", f"/api/players/{bob.id}", "/api/leaderboard", "/api/push"]
    unfinished = {"offered": offered, "undone": undone, "given": given, "waiting": waiting}
    return paths, {name: game["id"] for name, game in unfinished.items()} | {"league": league}


def solve_puzzles(player):
    """One of each game."""
    for puzzle in {each.game: each for each in puzzles().values()}.values():
        player.post(f"/api/puzzles/{puzzle.id}/attempt", cells=puzzle.lines[0][::2])
    return player.get("/api/me/puzzles").json["solved"]


def set_up(player, service):
    """What only this player can see or use."""
    player.request("PATCH", "/api/me", {"listed": True})
    device = service.device(secret=DEVICE)
    assert player.request("PUT", "/api/me/push", device.subscription).status == 200
    return {
        "link": player.create("/api/handoffs", lasting=True)["url"].partition("#")[2],
        "items": player.get("/api/me/inbox").json["items"],
    }


def main():
    with TemporaryDirectory() as folder:
        with (
            PushService() as service,
            Server(Path(folder), "--push-origin", service.origin) as server,
        ):
            people = {name: Client(server.url).sign_up(name) for name in ("Ada", "Björn")}
            paths, unfinished = play_everything(*people.values())
            solved = solve_puzzles(people["Ada"])
            own = set_up(people["Ada"], service)
            replies = {path: Client(server.url).get(path).json for path in paths}
        with closing(sqlite3.connect(server.database)) as database:
            for number, person in enumerate(people.values(), 1):
                known = hashlib.sha256(f"player-{number}".encode()).hexdigest()
                for change in ("tokens SET hash", "subscriptions SET token"):
                    database.execute(f"UPDATE {change} = ? WHERE player = ?", (known, person.id))
            database.execute(f"UPDATE games SET unplayed_since = {FAR_OFF} WHERE unplayed_since")
            dump = "\n".join(database.iterdump()).replace(",Inf)", ",9e999)")  # as SQLite reads it

    here, release = Path(__file__).parent, __version__
    (here / f"{release}.sql").write_text(f"{dump}\n", encoding="utf-8")
    lines = ",\n".join(
        f"{json.dumps(path)}: {json.dumps(reply)}" for path, reply in replies.items()
    )
    kept = f'{{"unfinished": {json.dumps(unfinished)},\n"solved": {json.dumps(solved)},\n'
    kept += f'"own": {json.dumps(own)},\n'
    kept += f'"replies": {{\n{lines}\n}}}}\n'
    (here / f"{release}.json").write_text(kept, encoding="utf-8")


if __name__ == "__main__":
    main()
