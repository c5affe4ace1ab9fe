"""The puzzles' page."""

from playwright.sync_api import expect

from tests.e2e.person import PHONE
from tests.e2e.scenes import a_puzzle
from ttt.coach.puzzles import puzzles
from ttt.notation import cell_name

FIRST = next(iter(puzzles().values()))


def names(puzzle):
    return [cell_name(cell, puzzle.rules.size) for cell in puzzle.lines[0]]


def wrong_start(puzzle):
    return cell_name(min(set(range(9)) - {*puzzle.moves, puzzle.lines[0][0]}))


def link(person, name):
    return person.page.get_by_role("link", name=name, exact=True)


def test_learn_opens_on_the_days_puzzle_and_a_newcomer_solves_the_first_by_keyboard(visitor):
    visitor.open("/").enter("Learn").hears("to play and win in").hears("Today’s puzzle")
    assert visitor.cookies == []
    visitor.enter("Start with the easiest").hears("win in 2").keys("ArrowUp").is_on("b2, O")
    first, reply, last = names(FIRST)
    visitor.button(f"{wrong_start(FIRST)}, empty").press("Enter")
    visitor.hears("The win in 2 slipped").hears(" answers ")
    visitor.page.get_by_role("button", name=", empty").first.dispatch_event("click")
    visitor.reads("Press Try again first").enter("Try again").hears("to play and win in 2")
    visitor.keys("Enter", "ArrowUp")  # one Enter too many plays nothing
    visitor.is_on(f"{wrong_start(FIRST)}, empty").button(f"{first}, empty").press("Enter")
    visitor.hears(f"defended with {reply}").button(f"{last}, empty").press("Enter")
    visitor.hears("Solved").reads("Today counts")
    expect(link(visitor, "Classic 1, solved")).to_be_visible()
    visitor.enter("Next puzzle").hears("Classic 2")
    expect(link(visitor, "Classic 1, solved")).to_be_visible()
    visitor.enter("You").reads("1 puzzle solved")


def test_the_answer_is_stepped_through_and_counts_for_nothing(ada):
    first, reply, last = names(FIRST)
    ada.open(f"/puzzles/{FIRST.id}").enter("See the answer").hears(f"The answer is {first}")
    ada.is_on("Next move").enter("Next move").hears(f"defends with {reply}")
    ada.enter("Next move").hears(f"wins with {last}").is_on("Next puzzle")
    ada.enter("Back").sees(f"{last}, empty").enter("Try it").sees(f"{first}, empty")
    assert ada.api.get("/api/me/puzzles").json["solved"] == []


def test_ultimate_is_solved_by_touch_on_a_phone(arrive):
    person, puzzle = arrive(**PHONE), a_puzzle("Ultimate", 3)
    person.open(f"/puzzles/{puzzle.id}")
    for name in names(puzzle)[::2]:
        person.page.get_by_role("button", name=f"{name}, empty").tap()
        person.button(f"Place on {name}").tap()
    person.hears("Solved")
    expect(person.button("Next puzzle")).to_be_in_viewport(ratio=1)


def test_the_page_sends_its_time_zone(arrive):
    person = arrive(timezone_id="America/Los_Angeles").open(f"/puzzles/{FIRST.id}")
    with person.page.expect_request("**/attempt") as sent:
        person.play(names(FIRST)[0])
    assert sent.value.post_data_json["timezone"] == "America/Los_Angeles"


def test_a_move_that_cannot_be_sent_is_taken_back_and_can_be_played_again(ada):
    first, reply, _ = names(FIRST)
    ada.open(f"/puzzles/{FIRST.id}").hears("win in 2").set_offline(True)
    ada.play(first).reads("The server cannot be reached").set_offline(False)
    ada.button(f"{first}, empty").dblclick()
    ada.hears("Your turn: win in 1").hears(f"defended with {reply}")


def test_a_slow_link_is_owned_up_to(arrive, cable):
    ada = arrive(cable.url).named("Ada").open(f"/puzzles/{FIRST.id}").hears("win in 2")
    cable.freeze()
    ada.play(names(FIRST)[0]).hears("Sending your move")
    cable.cut()
    ada.hears("to play and win in 2")
