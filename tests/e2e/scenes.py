"""Every page in each of its states. A scene brings one browser there."""

from tests.e2e.notified import can_be_notified, worker_of
from tests.harness.client import (
    DRAW,
    O_WINS,
    X_WINS,
    Client,
    draw_with_unbeatable,
    play,
    start,
)
from tests.harness.databases import sql
from tests.harness.server import until
from ttt.coach.puzzles import puzzles

LONG_NAME = "Wolfeschlegelsteinhausenbergerdo"
CLOCK = {"seconds": 600, "increment": 5}
NAMES = ("Bob", "Chidi", "Dana", "Emil", "Farah", "Gus", "Hana", "Ivo", "Jun", "Kofi", "Lena", "Mo")
# All that the scenes type, which stays as it is in any language.
TYPED = ("Ada", *NAMES, LONG_NAME, "W" * 32, "Friday cup", "Class 7b’s Friday cup", "'Q'")
SCENES = {}


def scene(function):
    SCENES[function.__name__] = function
    return function


def other(person, name="Bob"):
    return Client(person.url, headers=person.headers).sign_up(name)


def friendly(person, cells, name="Ada", rival="Bob", **settings):
    players = person.named(name).api, other(person, rival)
    game = play(start(*players, **settings), players, cells)
    person.open(game)
    return game, players[1]


def think(server, game, seconds):
    """Set the running clock as if the seat to move had thought this much longer."""
    since = f"json_extract(data, '$.clock.since') - {seconds}"
    earlier = f"data = json_set(data, '$.clock.since', {since}), due_at = due_at - {seconds}"
    sql(server.database, f"UPDATE games SET {earlier} WHERE id = '{game['id']}'")


def career(person):
    ada, bob = person.named("Ada").api, other(person, LONG_NAME)
    for cells in (X_WINS, X_WINS, O_WINS, DRAW, X_WINS, (4, 0)):
        play(start(ada, bob), (ada, bob), cells)
    ada.new_game()


def tournament(person, format, people=(), bots=(), **settings):
    host = person.named("Ada").api
    event = host.create("/api/tournaments", format=format, name="Friday cup", **settings)
    path = f"/api/tournaments/{event['id']}"
    for name in people:
        other(person, name).post(f"{path}/join")
    for name in bots:
        host.post(f"{path}/bots", bot=name)
    return person.open(f"/t/{event['id']}"), path


def class_of_32(person, format):
    """Under way, with the results of its first games in."""
    host = person.named("Ada").api
    event = host.create("/api/tournaments", format=format, name="Class 7b’s Friday cup")
    path = f"/api/tournaments/{event['id']}"
    pupils = [other(person, name) for name in (*NAMES, *NAMES, *NAMES[:7], LONG_NAME)]
    by_id = {pupil.id: pupil for pupil in pupils}
    for pupil in pupils:
        pupil.post(f"{path}/join?quiet")
    for index, pairing in enumerate(host.post(f"{path}/start").json["rounds"][0][:6]):
        sides = [by_id[key] for key in pairing["entrants"]]
        play(host.read({"id": pairing["games"][0]}), sides, X_WINS if index % 2 else DRAW)
        if format != "arena" and index < 3:
            [key] = until(lambda i=index: host.get(path).json["rounds"][0][i]["games"][1:])
            play(host.read({"id": key}), sides[::-1], DRAW)
    person.open(f"/t/{event['id']}").sees("End early")


@scene
def home(person):
    person.open("/")


@scene
def home_with_ultimate(person):
    person.open("/").choose("Ultimate").unfold("More choices").choose("5").unfold("More choices")


@scene
def home_with_all_levels(person):
    person.open("/").choose("Gomoku").unfold("More choices")


@scene
def home_with_games(person):
    career(person)
    person.open("/").reads("Back to your games")


@scene
def home_with_every_kind_of_game(person):
    ada, bob = person.named("Ada").api, other(person)
    pair = ada, bob
    ada.ok(play(start(*pair), pair, X_WINS), "offer", kind="rematch")
    bob.ok(play(start(*pair), pair, O_WINS), "offer", kind="rematch")
    for kind in ("draw", "takeback"):
        bob.ok(play(start(*pair, size=4), pair, (4, 0)), "offer", kind=kind)
    play(start(*pair, variant="misere"), pair, (4,))
    start(ada, bob, other(person, "Dana"), size=9, k=4)
    bob.new_game(invite=ada.id)
    ada.new_game(invite=bob.id, size=5)
    ada.move(ada.new_game("me", "me"), 4)
    event = ada.create("/api/tournaments", format="arena", name="Friday cup")
    ada.post(f"/api/tournaments/{event['id']}/join")
    person.open("/").unfold("2 more").reads("Draw offered")


@scene
def wrong_code(person):
    person.open("/join?code=nothing")


@scene
def unknown_game(person):
    person.open("/g/nothing").reads("Nothing here")


@scene
def custom_game(person):
    person.open("/new").unfold("More players").choose("Two teams").unfold("Bots from the lab")


@scene
def custom_misere(person):
    person.open("/new").choose("Misère").reads("X loses")


@scene
def waiting(person):
    person.open(person.named("Ada").api.new_game()).sees("Copy")


@scene
def asked_for_a_name(person):
    person.named("Happy Heron").open(person.api.new_game()).play("b2").sees("Skip")


@scene
def way_back(person):
    players = other(person, "Ada"), other(person)
    person.open(play(start(*players), players, (4, 0))).press("Is one of these you?").sees("Done")


@scene
def link_to_keep(person):
    career(person)
    person.open("/me").press("Get a private link to keep").sees("Done")


@scene
def waiting_for_three(person):
    game = person.named("Ada").api.new_game("me", "open", "open", "open", size=9, k=4)
    other(person).ok(game, "join")
    person.open(game).unfold("Give a seat to a bot")


@scene
def invited(person):
    person.open(other(person, LONG_NAME).new_game(first_move=4)).sees("Join game")


@scene
def challenged(person):
    _, bob = friendly(person, X_WINS)
    person.open(bob.new_game(invite=person.api.id)).hears("You are challenged")


@scene
def called_off(person):
    ada = person.named("Ada").api
    person.open(ada.ok(ada.new_game(), "cancel")).hears("called off")


@scene
def watching_teams(person):
    players = [other(person, name) for name in NAMES[:4]]
    game = play(start(*players, size=9, k=4, teams=True), players, (40, 41, 31, 49))
    person.open(players[1].ok(game, "resign")).hears("wins")


@scene
def playing(person):
    game, bob = friendly(person, (4, 0, 2, 6), clock=CLOCK)
    bob.socket().watch(game)
    person.hears("Your turn")


@scene
def long_names(person):
    game, rival = friendly(person, (4, 0), LONG_NAME, "W" * 32, clock=CLOCK)
    rival.ok(game, "offer", kind="takeback")
    person.sees("Accept takeback").unfold("More")


@scene
def resigning(person):
    friendly(person, (4, 0))
    person.press("Resign").sees("Keep playing")


@scene
def offline(person):
    friendly(person, (4, 0))
    person.hears("Your turn").set_offline(True)
    person.hears("Reconnecting")


@scene
def offered_notifications(person):
    friendly(can_be_notified(person), (4,))
    person.sees("No thanks")


@scene
def without_a_signal(person):
    worker_of(person, "/").evaluate("""async () => {
        await registration.navigationPreload.disable();
        self.fetch = () => Promise.reject();
    }""")
    person.page.route("**/healthz", lambda route: route.abort())
    person.open("/").reads("No connection")


@scene
def won(person):
    friendly(person, X_WINS)
    person.hears("You win").sees("Review")


@scene
def lost_to_a_former_player(person):
    game, bob = friendly(person, O_WINS)
    bob.request("DELETE", "/api/me")
    person.open(game).hears("You lose").reads("Former player")


@scene
def offered_a_rematch(person):
    game, bob = friendly(person, DRAW)
    bob.ok(game, "offer", kind="rematch")
    person.sees("Accept rematch")


@scene
def reviewed(person):
    friendly(person, (2, 4, 6, 0, 8, 7, 5))
    person.press("Review").sees("Try again from here")


@scene
def hinted(person):
    person.open(person.named("Ada").api.new_game("hard", "me")).press("Hint").hears("Hint: try")


@scene
def hinted_on_gomoku(person):
    game = person.named("Ada").api.new_game("me", "easy", size=15, moves=(112, 97, 113, 98))
    person.open(game).press("Hint").hears("Hint: try")


@scene
def turning_point(person):
    friendly(person, (112, 97, 113, 0, 114, 14, 115, 111, 116), size=15)
    person.press("Review").sees("Try again from here")


@scene
def lost_from_the_start(person):
    friendly(person, (5, 0, 6, 4, 7), size=4, k=3)
    person.press("Review").reads("No move was to blame")


@scene
def perfect_draw(person):
    ada = person.named("Ada").api
    game = ada.new_game("me", "hard")
    person.open(game).hears("Your turn")
    draw_with_unbeatable(ada, game)
    person.hears("Draw")


@scene
def largest_board(person):
    friendly(person, (180, 181, 200, 160, 199, 161, 162, 198), size=19)
    cell = person.button("l12, empty")
    cell.tap() if person.page.evaluate("navigator.maxTouchPoints") else cell.hover()


@scene
def four_players(person):
    players = person.named("Ada").api, *(other(person, n) for n in ("Bob", LONG_NAME, "Dana"))
    game = start(*players, size=9, k=4, clock=CLOCK)
    person.open(play(game, players, (40, 41, 31, 49, 39, 32, 30, 50))).hears("Your turn")


@scene
def pick_15(person):
    game, _ = friendly(person, (4, 0, 2, 6))
    person.open(f"/g/{game['id']}?view=fifteen").sees("5, X")


@scene
def vanishing(person):
    friendly(person, (0, 4, 5, 6, 2, 8), variant="vanishing")
    person.hears("a1 vanishes next")


@scene
def ultimate(person):
    friendly(person, (30, 10, 31, 13, 32, 24, 74, 61, 21, 63), variant="ultimate")
    cell = person.page.get_by_role("button", name="c4, empty")
    cell.focus()


@scene
def invited_to_ultimate(person):
    person.open(other(person).new_game(variant="ultimate")).sees("Join game")


@scene
def series(person):
    ada = person.named("Ada").api
    person.open(play(ada.new_game("me", "me"), [ada], X_WINS)).press("Play again").hears("O’s turn")


@scene
def handing_off(person):
    person.named("Ada").open("/me").press("Continue on another device").sees("Done")


@scene
def forgetting(person):
    person.named("Ada").open("/me").press("Forget me").sees("Cancel")


@scene
def refused_name(person):
    person.named("Ada").open("/me").press("Ada: change your name")
    person.page.get_by_role("textbox").fill("Easy bot")
    person.keys("Enter").reads("Choose another")


@scene
def continuing(person):
    person.named("Ada").open("/continue#secret")


@scene
def analysis(person):
    person.open("/analysis?moves=a1+b1").hears("X can force a win")


@scene
def analysis_of_a_wrong_move(person):
    person.open("/analysis").field("Moves").fill("a1 a1")
    person.press("Show").page.locator("#problem:not(:empty)").wait_for()


def a_puzzle(game, win_in):
    return next(
        each for each in puzzles().values() if (str(each.game), each.win_in) == (game, win_in)
    )


def press_cell(person, cell):
    """By keyboard, which needs no second tap on a large board."""
    person.page.locator("#board .cell:not([aria-disabled])").first.wait_for()
    person.page.locator("#board .cell").nth(cell).press("Enter")


@scene
def puzzle(person):
    person.open(f"/puzzles/{a_puzzle('Ultimate', 3).id}").hears("win in 3")


@scene
def puzzle_slipped(person):
    person.open(f"/puzzles/{a_puzzle('Gomoku', 3).id}")
    press_cell(person, 16)
    person.hears("slipped")


@scene
def puzzle_solved(person):
    chosen = a_puzzle("Classic", 2)
    person.open(f"/puzzles/{chosen.id}")
    for cell in chosen.lines[0][::2]:
        press_cell(person, cell)
    person.hears("Solved")


@scene
def puzzle_answer(person):
    person.open(f"/puzzles/{a_puzzle('Vanishing', 4).id}").press("See the answer").hears("Move 1")


@scene
def analysis_of_ultimate(person):
    person.open("/analysis?variant=ultimate&moves=e5+d4+a1+b2").hears("X plays in the centre")


@scene
def lab(person):
    person.open("/lab").press("Drop 200").reads("of 200 so far").reads("X has a line")


@scene
def referee_with_a_sheet(person):
    boards = ["X,X,X\nO,O,\n,,", "O,O,O\nX,X,X\n,,", ",,\n,,\n,,", "X,,O\nX,Q,\n,,"]
    sheet = "\n".join(f"{name},,\n{rows}" for name, rows in zip(NAMES, boards * 2, strict=False))
    person.open("/lab").page.get_by_role("textbox", name="Board").fill(sheet)
    person.reads("both X and O have a line")


@scene
def newcomer(person):
    person.open("/me")


@scene
def player(person):
    career(person)
    ada = person.api
    ada.ok(ada.new_game("me", "easy", variant="misere"), "resign")
    draw_with_unbeatable(ada)
    person.open("/me").sees("Ada: change your name").unfold("Record at Classic")


@scene
def rival(person):
    _, bob = friendly(person, X_WINS)
    person.open(f"/p/{bob.id}").reads("Your score against Bob")


@scene
def leaderboard(person):
    career(person)
    person.open("/leaderboard").press("List me").sees("Take me off the list")


@scene
def new_tournament(person):
    person.open("/tournaments").reads("games each")


@scene
def lobby(person):
    tournament(person, "knockout", [*NAMES[:5], LONG_NAME], ["hard"])[0].sees("Start tournament")


@scene
def invited_to_a_tournament(person):
    event = other(person).create("/api/tournaments", format="round_robin", name="Friday cup")
    person.open(f"/t/{event['id']}").sees("Join tournament")


@scene
def bracket_of_32(person):
    class_of_32(person, "knockout")


@scene
def arena_of_32(person):
    class_of_32(person, "arena")


@scene
def round_robin_of_32(person):
    class_of_32(person, "round_robin")


@scene
def arena_game(person):
    tournament(person, "arena", ["Ada"], size=9)
    person.press("Join tournament", "Start tournament").reads("with 0 points")


@scene
def champion(person):
    tournament(person, "knockout", bots=["hard"] * 5)  # which always draw
    person.press("Start tournament").hears("wins")


@scene
def league(person):
    _, path = tournament(person, "round_robin", [LONG_NAME], ["hard"] * 3)
    host = person.api
    [pupil] = (
        each["id"] for each in host.post(f"{path}/start").json["entrants"] if not each["bot"]
    )
    host.post(f"{path}/remove", entrant=pupil)
    person.hears("wins")
