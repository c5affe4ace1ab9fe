"""Whatever is done to a game, in whatever order, some things stay true."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from ttt import Game, Rules

SEATS = [
    ("me", "open"),
    ("me", "me"),
    ("me", "easy"),
    ("hard", "me"),
    ("me", "open", "open"),
    ("me", "open", "medium"),
    ("me", "me", "easy"),
    ("me", "open", "open", "easy"),
]
KINDS = ("takeback", "rematch", "draw")
ACTIONS = [
    *((name, {}) for name in ("join", "cancel", "abort", "resign", "claim", "redo", "hint")),
    *(("offer", {"kind": kind}) for kind in KINDS),
    *(("answer", {"kind": kind, "accept": accept}) for kind in KINDS for accept in (True, False)),
    ("fill", {"bot": "easy"}),
    ("react", {"reaction": "nice"}),
]
SOMEONE = st.integers(0, 2)


def test_versions_rise_refusals_change_nothing_and_moves_replay_to_the_state(world):
    people = [world.person() for _ in range(3)]

    class Table(RuleBasedStateMachine):
        @initialize(
            seats=st.sampled_from(SEATS), teams=st.booleans(), timed=st.booleans(), joins=SOMEONE
        )
        def create(self, seats, teams, timed, joins):
            clock = {"seconds": 400, "increment": 1} if timed else None
            self.game = people[0].new_game(*seats, teams=teams and len(seats) == 4, clock=clock)
            for who in range(2, joins, -1):
                self.attempt(who, "join", {})

        @rule(who=SOMEONE, action=st.sampled_from(ACTIONS))
        def act(self, who, action):
            self.attempt(who, *action)

        @rule(who=SOMEONE, cell=st.integers(-1, 9), age=st.integers(-1, 2))
        def move_anyhow(self, who, cell, age):
            self.attempt(who, "move", {"cell": cell, "version": self.game["version"] - age})

        @rule(choices=st.lists(st.integers(0, 8), min_size=1, max_size=4))
        def move_properly(self, choices):
            for choice in choices:
                seat = self.game["seats"][len(self.game["moves"]) % len(self.game["seats"])]
                if self.game["turn"] and not seat["bot"]:
                    empty = [cell for cell in range(9) if cell not in self.game["moves"]]
                    body = {"cell": empty[choice % len(empty)], "version": self.game["version"]}
                    who = [person.id for person in people].index(seat["player"])
                    assert self.attempt(who, "move", body)

        @rule(kind=st.sampled_from(KINDS), who=SOMEONE)
        def agree(self, kind, who):
            self.attempt(who, "offer", {"kind": kind})
            for other in range(3):
                self.attempt(other, "answer", {"kind": kind, "accept": True})
            if self.game["next_game"]:
                self.game = world.read({"id": self.game["next_game"]})

        @rule(seconds=st.sampled_from([0, 1, 300, 500]))
        def wait(self, seconds):
            world.settle(seconds)
            game = world.read(self.game)
            assert game["version"] >= self.game["version"]
            self.game = game

        def attempt(self, who, action, body):
            world.pushed.clear()
            before, reply = self.game, people[who].act(self.game, action, **body)
            self.game = world.read(before)
            assert reply["state"] == self.game
            pushed = [state["version"] for event, state in world.pushed if event == "state"]
            if self.game["version"] == before["version"]:
                assert (self.game, pushed) == (before, [])
            else:
                assert reply["ok"]
                assert pushed == [self.game["version"]] == [before["version"] + 1]
            return reply["ok"]

        @invariant()
        def moves_replay_to_the_state(self):
            game = self.game
            replay = Game.from_moves(game["moves"], Rules(3, 3, len(game["seats"]), game["teams"]))
            assert replay.board.rows() == game["board"]
            assert game["turn"] == (replay.turn if game["status"] == "playing" else None)
            if replay.outcome:
                assert game["outcome"]["winner"] == replay.outcome.winner
            elif game["outcome"]:
                assert game["outcome"]["reason"] not in ("line", "full")

    quick = settings(
        max_examples=60,
        stateful_step_count=25,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Table, settings=quick)
