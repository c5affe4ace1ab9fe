"""The replay, the coach, the analysis board and the lab."""

import re

from playwright.sync_api import expect

from tests.e2e.person import PHONE
from tests.harness.client import DRAW, play, start
from ttt.notation import cell_name

CORNER_MISTAKE = (2, 4, 6, 0, 8, 7, 5)  # c1 b2 a3 a1, and X's fork
LOST_GOMOKU = (112, 97, 113, 0, 114, 14, 115, 111, 116)  # O leaves an open three alone


def finished(person, cells, **settings):
    client = person.api
    return play(client.new_game("me", "me", **settings), [client], cells)


def test_anyone_replays_a_game_by_buttons_keys_and_the_move_list(ada, visitor):
    visitor.open(finished(ada, CORNER_MISTAKE)).sees("c2, X")
    visitor.press("Previous move").sees("c2, empty", "b3, O")
    visitor.press("To the start").sees("c1, empty")
    visitor.keys("ArrowRight", "ArrowRight").sees("b2, O", "a3, empty")
    visitor.press("Move 5: X on c3").sees("c3, X", "b3, empty")
    visitor.keys("End").sees("c2, X")


def test_the_review_opens_at_the_mistake_and_the_player_tries_again_from_there(ada):
    ada.open(finished(ada, CORNER_MISTAKE)).enter("Review")
    ada.reads("a1 loses: X answers c3, with two threats at once. An edge holds the draw.")
    ada.sees("b1, empty, better", "a2, empty, better", "Move 4: O on a1? The turning point.")
    ada.is_on("Next move").tab_to("Try again from here").keys("ArrowLeft").is_on("Next move")
    ada.keys("Enter").enter("Try again from here").hears("Your turn")
    assert ada.game["moves"] == [2, 4, 6]
    assert [seat["bot"] for seat in ada.game["seats"]] == ["hard", None]
    ada.hears("X played a3").page.go_back()
    ada.reads("a1 loses").sees("b1, empty, better")


def test_a_phone_shows_the_whole_board_with_what_the_review_says_of_it(arrive):
    ada = arrive(**PHONE).named("Ada")
    ada.open(finished(ada, CORNER_MISTAKE)).press("Review")
    expect(ada.button("Try again from here")).to_be_in_viewport(ratio=0.95)
    expect(ada.button("a1, O")).to_be_in_viewport(ratio=1)


def test_a_second_press_meant_for_review_does_not_leave_the_game(ada):
    ada.page.clock.install()
    ada.open(finished(ada, CORNER_MISTAKE)).sees("Review").stop_time().press("Review")
    expect(ada.button("Try again from here")).to_be_disabled()
    ada.page.clock.resume()
    ada.press("Try again from here").hears("Your turn")


def test_trying_again_keeps_ones_own_side_and_play_again_returns_to_the_position(ada, bob):
    game = play(start(ada.api, bob.api), (ada.api, bob.api), CORNER_MISTAKE)
    ada.open(game).press("Review").reads("a1 loses").press("Try again from here").hears("Your turn")
    tried = ada.game
    assert (tried["moves"], tried["seats"][0]["name"]) == ([2, 4, 6, 0], "Ada")
    ada.play("c3").hears("bot played").press("Resign", "Yes, resign", "Play again")
    ada.hears("Your turn").sees("c3, empty", "a1, O")
    assert (ada.game["moves"], ada.game["given"]) == (tried["moves"], 4)
    assert ada.game["id"] != tried["id"]
    assert ada.press("New game").sees("a1, empty").game["moves"] == []


def test_a_lost_game_of_gomoku_opens_on_its_costliest_move_and_the_graph_can_be_pressed(ada):
    ada.open(finished(ada, LOST_GOMOKU, size=15)).press("Review").sees("Try again from here")
    review = ada.api.get(f"/api/games/{ada.game['id']}/review").json
    worst, current = review["costliest"][0], ada.page.locator("#moves [aria-current]")
    expect(current).to_have_accessible_name(re.compile(f"Move {worst + 1}: O "))
    ada.sees(f"{cell_name(review['moves'][worst]['suggested'], 15)}, empty, looks best")
    expect(ada.page.get_by_role("button", name="The turning point")).to_be_visible()
    graph, plot = ada.page.get_by_role("slider"), ada.page.locator(".plot")
    plot.click(position={"x": plot.bounding_box()["width"] / len(LOST_GOMOKU), "y": 5})
    ada.sees("h8, X", "h7, empty").reads("Estimate").reads("X seems to lead")
    graph.press("End")
    expect(graph).to_have_attribute("aria-valuetext", re.compile("Move 9 of 9.*X can force a win"))


def test_whoever_was_lost_from_the_start_is_not_blamed_and_is_offered_the_other_side(ada):
    game = ada.api.create("/api/games", seats=["hard", "me"], variant="vanishing", moves=[1])
    ada.open(play(game, [ada.api], [4])).hears("Your turn").press("Resign", "Yes, resign", "Review")
    ada.reads("No move was to blame").lacks("Try again from here")
    expect(ada.page.get_by_text("No move was to blame")).to_have_count(1)
    expect(ada.page.locator("#moves")).not_to_contain_text("?")
    ada.press("Play the other side").hears("Your turn")
    assert (ada.game["moves"], [seat["bot"] for seat in ada.game["seats"]]) == ([], [None, "hard"])


def test_a_review_with_no_mistake_stays_on_the_last_board(ada):
    ada.open(finished(ada, DRAW)).press("Review").reads("No move changed the result").sees("a2, X")


def test_a_review_of_a_large_board_shows_progress_and_names_the_missed_block(arrive):
    ada = arrive(**PHONE).named("Ada")
    ada.page.clock.install()
    ada.open(finished(ada, (40, 0, 41, 8, 42, 39, 43, 72, 44), size=9)).sees("Review")
    ada.stop_time().press("Review")  # so that it asks only once, however soon the review is ready
    expect(ada.page.get_by_role("progressbar")).to_be_in_viewport()
    ada.page.clock.resume()
    expect(ada.button("Try again from here")).to_be_in_viewport(ratio=1)
    expect(ada.page.locator("#board")).to_be_in_viewport(ratio=1)
    status = ada.page.get_by_role("status").bounding_box()
    assert not 1 < -status["y"] < status["height"] - 1, "the top of the screen cuts it"
    expect(ada.page.locator(".trace.estimated")).to_be_visible()
    ada.lacks("Review").keys("End").press("Previous move").reads(re.compile("block.*i5|i5.*block"))


def test_a_hint_marks_the_only_move_that_holds(ada):
    ada.open(ada.api.create("/api/games", seats=["hard", "me"], moves=[0]))
    ada.press("Hint").hears("Hint: try b2").press("b2, empty, hint").sees("b2, O")


def test_a_hint_shows_that_it_is_being_looked_for(arrive, cable):
    ada = arrive(cable.url).named("Ada")
    ada.page.clock.install()
    ada.stop_time().open(ada.api.new_game("me", "easy", size=15)).hears("Your turn")
    with cable.holding():
        ada.press("Hint").hears("Looking for a hint")
    ada.hears("Hint: try")


def test_the_analysis_board_marks_every_cell_and_keeps_its_position_in_the_address(visitor):
    visitor.open("/analysis").hears("A draw with best play").press("a1, empty, draw")
    visitor.sees("b2, empty, draw").press("b1, empty, loss in 6 moves").hears("X can force a win")
    visitor.page.reload()
    visitor.sees("a1, X", "b1, O", "b2, empty, win in 5 moves")
    visitor.press("Previous move").sees("b2, empty, draw")
    visitor.field("Moves").fill("B2, a1; z9")
    visitor.keys("Enter").reads("Move 3: z9 is off the board").sees("b2, X", "a1, O")
    visitor.field("Moves").fill("a1b1a2b2a3c3")
    visitor.keys("Enter").hears("X wins").reads("Move 6: the game is over")
    expect(visitor.page.get_by_text("z9 is off")).to_be_hidden()


def test_a_pressed_verdict_shows_its_line_and_the_position_can_be_played(visitor):
    visitor.open("/analysis?moves=a1").hears("b2 is best").press("b1, empty, loss in 6 moves")
    visitor.hears("X can force a win").reads("This is minimax")
    visitor.page.get_by_role("button", name="Move 7: X on").click()
    visitor.hears("X wins").lacks("Play from here")
    visitor.open("/analysis?size=15&moves=h8").hears("X seems to lead").reads("Estimate")
    expect(visitor.page.get_by_role("button", name="looks best")).to_have_count(1)
    visitor.press("Play from here").hears("Your turn").sees("h8, X")


def test_the_analysis_board_refuses_what_could_be_coordinates(visitor):
    visitor.open("/analysis?size=15&moves=7,8+9,6").reads("could be one cell's coordinates")
    expect(visitor.field("Moves")).to_have_value("7,8 9,6")
    visitor.sees("h1, empty")


def test_the_analysis_board_keeps_the_marks_that_fit_and_back_undoes_a_change(arrive, cable):
    visitor = arrive(cable.url).open("/analysis?size=5&k=4&moves=a1+e5+e4+b2").sees("e5, O")
    with cable.holding():  # so the second change comes before the first is answered
        visitor.field("In a row").select_option("5")
        visitor.field("Size").select_option("3")
    visitor.reads("2 moves did not fit").sees("a1, X", "b2, O").press("Clear")
    visitor.sees("a1, empty, draw").page.go_back()
    visitor.sees("a1, X", "b2, O").page.go_back()
    visitor.sees("a1, X", "e5, O", "e4, X", "b2, O").page.go_back()
    expect(visitor.field("In a row")).to_have_value("4")


def test_moves_typed_before_the_size_is_chosen_are_played_on_that_board(visitor):
    visitor.open("/analysis").hears("X to move").field("Moves").fill("h8_i9")
    visitor.field("Size").select_option("15")
    visitor.sees("h8, X", "i9, O")
    expect(visitor.field("In a row")).to_have_value("5")


def test_the_analysis_board_plays_each_game_and_keeps_it_in_its_link_and_history(visitor):
    visitor.open("/analysis?moves=a1+b1+c2+a2+b3+c3").hears("X to move")
    game = visitor.page.get_by_role("combobox", name="Game")
    game.select_option("Vanishing")
    visitor.reads("a fourth makes your oldest vanish").hears("a1 vanishes next")
    visitor.page.get_by_role("button", name="b2, empty").click()
    expect(visitor.page.get_by_role("button", name="a1, empty")).to_be_visible()
    assert visitor.page.url.endswith("?variant=vanishing&moves=a1+b1+c2+a2+b3+c3+b2")
    game.select_option("Ultimate")
    visitor.reads("5 moves did not fit").hears("plays in the top")
    visitor.page.go_back()
    visitor.sees("b2, X").page.go_back()
    visitor.sees("a1, X")
    expect(game).to_have_value("classic")
    visitor.open("/analysis?variant=misere&size=3&k=3&moves=a1+a2+b1+b2+c1").hears("O wins")
    expect(visitor.field("Size")).to_be_hidden()
    game.select_option("Gomoku")
    visitor.page.wait_for_url("**/analysis?size=15&k=5&*")
    visitor.page.reload()
    expect(game.locator(":checked")).to_have_text("Gomoku")
    visitor.field("Size").select_option("9×9")
    expect(game.locator(":checked")).to_have_text("Classic")


def test_a_finished_game_of_a_variant_opens_on_the_analysis_board(arrive):
    ada = arrive().named("Ada")
    ada.open(ada.api.new_game("me", "me", variant="misere", moves=[0, 3, 1, 4]))
    ada.press("c1, empty").hears("O wins").press("Review")
    ada.page.get_by_role("link", name="Analyse").click()
    ada.reads("Whoever makes three in a row loses")
    expect(ada.field("Moves")).to_have_value(re.compile("^a1 a2"))


def test_the_analysis_board_copies_its_link(arrive):
    visitor = arrive(permissions=["clipboard-read", "clipboard-write"]).open("/analysis")
    visitor.press("b2, empty, draw", "Copy").sees("Copied")
    copied = visitor.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{visitor.url}/analysis?size=3&k=3&moves=b2"


def test_the_referee_judges_a_pasted_board_or_says_what_is_wrong(visitor):
    board = visitor.open("/lab").page.get_by_role("textbox", name="Board")
    visitor.reads("X has a line")
    board.fill("o | o | -\n--+---+--\nx | o | x\n--+---+--\nx | o | x")
    visitor.reads("O has a line")
    expect(visitor.page.locator("#referee .won")).to_have_count(3)
    board.fill("XO.\nXQ.\nXOO")
    visitor.reads(re.compile("[Ll]ine 2"))


def test_the_referee_draws_every_board_and_a_bad_one_hides_no_other(visitor):
    page = visitor.open("/lab").page
    good = "XXXX/OO../..../....\n" * 7
    page.get_by_role("textbox", name="Board").fill(f"<b>Ada</b>\nOOO/XX./X..\nXQ./.../...\n{good}")
    figures = page.locator("#referee figure")
    expect(figures).to_have_count(9)
    expect(figures.nth(0)).to_have_text("<b>Ada</b>3×3, 3 in a rowO: O has a line")
    expect(figures.nth(1)).to_contain_text("Board 2Line 3: 'Q' is not a cell")
    expect(figures.nth(8)).to_have_text("Board 94×4, 4 in a rowX: X has a line")
    expect(figures.get_by_role("img")).to_have_count(8)


def test_the_referee_speaks_of_the_size_and_the_line_in_a_players_words(visitor):
    page = visitor.open("/lab").page
    size, length = (page.get_by_role("spinbutton", name=name) for name in ("Size", "In a row"))
    length.fill("3.5")
    visitor.reads("“In a row” takes a whole number")
    length.fill("4")
    visitor.reads("the length of a line must be 3, not 4")
    length.fill("")
    page.get_by_role("textbox", name="Board").fill("XXX......\n" + ".........\n" * 8)
    visitor.reads("with size 3 or size 9")
    size.fill("3")
    expect(page.locator("#referee figure")).to_have_count(9)


def test_the_referee_starts_at_3_by_3_and_an_empty_box_is_no_error(visitor):
    page = visitor.open("/lab").page
    size = page.get_by_role("spinbutton", name="Size")
    board = page.get_by_role("textbox", name="Board")
    expect(size).to_have_attribute("placeholder", "3×3")
    board.fill("X\tX\tX\tX\nO\tO\t\t\nO\t\t\t\n\t\t\t")
    visitor.reads("too many for 3×3")
    size.fill("4")
    visitor.reads("X has a line")
    board.fill(" \n")
    visitor.reads("Type or paste a board")
    expect(page.locator("#referee .bad")).to_have_count(0)


def test_random_fills_are_tallied_beside_the_exact_value_and_all_its_boards(visitor):
    visitor.open("/lab").reads("62/126 = 0.4921").press("Drop one").reads("of 1 so far")
    visitor.press("Drop 200").reads(re.compile(r"of 201 so far: 0\.[3-6]"))
    picture = visitor.unfold("See all 126 boards").page.get_by_role("img", name="All 126 boards")
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def test_the_corner_opening_wins_unless_the_centre_is_allowed(visitor):
    replies = visitor.open("/lab").page.get_by_role("group", name="choose O’s reply")
    expect(replies.get_by_role("button", name="X wins")).to_have_count(7)
    visitor.sees("b2 Draw").press("Play it out").reads(re.compile("reply on ..: X wins"))
    visitor.page.get_by_role("switch", name="Allow the centre").check()
    visitor.reads("reply on b2: a draw")


def test_on_a_phone_an_exhibits_board_comes_into_view(arrive):
    visitor = arrive(**PHONE).open("/lab")
    for exhibit, button in (("#fills", "Drop one"), ("#corner", "Play it out")):
        visitor.press(button)
        expect(visitor.page.locator(f"{exhibit} .board")).to_be_in_viewport(ratio=0.99)


def test_pick_15_shows_a_game_that_the_rule_fails_to_win_and_starts_one_against_it(visitor):
    visitor.open("/lab").press("Watch the rule fail").reads("Every line of this square makes 15")
    visitor.press("Play Pick 15").press("2, free").sees("2, X", "5, O")
