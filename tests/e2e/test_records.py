"""A player's page, the leaderboard, and leaving them."""

from playwright.sync_api import expect

from tests.harness.client import O_WINS, X_WINS, play, start


def test_a_players_page_has_the_rating_the_record_the_replays_and_the_download(ada, bob):
    for cells in (X_WINS, X_WINS, O_WINS):
        play(start(ada.api, bob.api), (ada.api, bob.api), cells)
    page = ada.with_worker().open("/").enter("You").page
    expect(page.get_by_role("img", name="The rating went from 1200 to 1212")).to_be_visible()
    expect(page.get_by_role("row", name="People 2 0 1")).to_be_visible()
    games = page.get_by_role("link", name="Against Bob")
    expect(games).to_contain_text(["Lost Rating −19", "Won Rating +15", "Won Rating +16"])
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert len(download.value.path().read_text().splitlines()) == 4
    page.get_by_role("link", name="Against Bob").first.click()
    ada.hears("You lose").sees("Previous move").open("/leaderboard").reads("You would be in place")
    row = page.get_by_role("row", name="Ada (you) 1212")
    expect(row).to_be_hidden()
    ada.press("List me")
    expect(row).to_be_visible()
    ada.press("Take me off the list").sees("List me")
    expect(row).to_be_hidden()


def test_older_games_are_a_page_away(ada):
    client = ada.api
    for _ in range(25):
        client.ok(client.move(client.new_game("me", "me"), 4), "resign")
    games = ada.open("/me").page.get_by_role("link", name="Same device")
    newest = games.count()
    ada.page.get_by_role("link", name="Older games").click()
    ada.reads("Newest games")
    expect(games).to_have_count(25 - newest)


def test_forget_me_removes_the_name_from_a_game_that_others_can_see(arrive, bob):
    zed = arrive().named("Zebedee")
    game = play(start(zed.api, bob.api), (zed.api, bob.api), X_WINS)
    bob.open(game).hears("Zebedee played")
    zed.open("/me").press("Forget me", "Yes, forget me").sees("Play the bot")
    zed.open("/me").reads("Your page starts with a game")
    for place in (game, "/me", "/leaderboard"):
        assert "Zebedee" not in bob.open(place).page.content()
