"""What a chat app shows for a link: a picture of the board, and words about it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from cachetools import LRUCache
from flask import Response, request

from ttt import Game, Rules
from ttt.lab.moves import play_written
from ttt.notation import cell_name, mark_symbol
from ttt.variants import CLASSIC, VARIANTS
from ttt.words import Message, joined, t
from ttt_app.games import changes as games
from ttt_app.games.changes import Snapshot
from ttt_app.games.featured import FEATURED
from ttt_app.games.match import Match
from ttt_app.games.setup import WithRules
from ttt_app.languages import CODES, language
from ttt_app.refusal import RefusedError
from ttt_app.site import picture
from ttt_app.site.searches import Lane
from ttt_app.web.callers import caller, site
from ttt_app.web.pages.frame import routes
from ttt_app.web.wording import asked_language, shown_name

KEPT_BYTES = 8_000_000
CACHE_CONTROL = "private, max-age=86400"  # not public, since a site may have a passcode
CALLS = {
    "waiting": t("Open the link and press Join game. You need no account."),
    "playing": t("Watch the game live."),
    "finished": t("Replay the game move by move."),
}

_drawn: LRUCache[object, bytes] = LRUCache(KEPT_BYTES, getsizeof=len)


class Preview(NamedTuple):
    """Words that are left out are the page's own."""

    picture: str
    title: str = ""
    description: str = ""


def of_game(game: Snapshot) -> Preview:
    """A crawler has no language of its own, so it gets that of the game's creator."""
    match = game.match
    spoken = language(match.language) if match.language in CODES else asked_language()
    title, news, call = map(spoken.say, (title_of(game), _news(game), CALLS[match.status]))
    if match.status != "waiting" or match.seats[match.mover].is_open:
        title += f" · {news}"  # some apps show nothing but the title
    path = f"/g/{match.id}/picture.png?v={match.version}"
    return Preview(path, title, news if match.cancelled else f"{news} · {call}")


@routes.app_template_global()
def position_preview(rules: Rules | None = None, moves: Sequence[int] = (4, 0, 6, 2)) -> Preview:
    """With no arguments, the picture of a page that has no board."""
    rules = rules or Rules()
    written = " ".join(cell_name(cell, rules.size) for cell in moves)
    query = {"variant": rules.variant, "size": rules.size, "k": rules.k, "moves": written}
    return Preview(f"/analysis/picture.png?{urlencode(query)}")


def of_analysis() -> Preview:
    game, say = _asked_position(), asked_language().say
    news = say(_result(game.outcome.winner) if game.outcome else _turn(game.board.next_mark))
    title = " · ".join((say(t("Analysis board")), news))
    return position_preview(game.rules, game.moves)._replace(title=title, description=news)


@routes.get("/g/<game_id>/picture.png")
def game_picture(game_id: str) -> Response:
    match = games.read(site, game_id).match
    if match.outcome:
        lit = "".join(mark for seat, mark in enumerate(match.marks) if match.has_won(seat))
    else:
        lit = match.marks[match.mover]
    response = _picture(match.game, lit, match.marks)
    if request.args.get("v") == str(match.version):
        response.headers["Cache-Control"] = CACHE_CONTROL
    return response


@routes.get("/analysis/picture.png")
def position_picture() -> Response:
    game = _asked_position()
    lit = (game.outcome.winner or "") if game.outcome else game.board.next_mark
    response = _picture(game, lit, game.rules.marks)
    response.headers["Cache-Control"] = CACHE_CONTROL
    return response


def _picture(game: Game, lit: str, marks: tuple[str, ...]) -> Response:
    """Drawn as a search is run: in another process, in turn, and within the asker's quota."""
    key = game.rules, tuple(game.moves), lit, marks
    if (drawn := _drawn.get(key)) is None:
        site.quotas.spend("pictures", caller())
        scene = picture.Scene(game.board, game.moves[-1] if game.moves else None, lit, marks)
        drawn = site.searches.run(Lane.COACH, picture.draw, scene, owner="pictures", seconds=0)
        _drawn[key] = drawn
    return Response(drawn, mimetype="image/png")


def _asked_position() -> Game:
    """As the analysis board opens it: with as much of the address as makes sense."""
    asked, game = request.args, Game()
    with suppress(RefusedError, ValueError):
        size, k = asked.get("size", type=int), asked.get("k", type=int)
        game = Game(WithRules(variant=asked.get("variant") or CLASSIC, size=size, k=k).rules())
        play_written(game, asked.get("moves", ""))
    return game


def _names(game: Snapshot) -> list[object]:
    return [shown_name(seat) if seat["name"] else None for seat in game.state["seats"]]


def title_of(game: Snapshot) -> object:
    match, names = game.match, _names(game)
    seated = list(dict.fromkeys(name for name in names if name))
    if match.status == "waiting":
        hosts = [name for name, seat in zip(names, match.seats, strict=True) if seat.player]
        if hosts:
            return t("{name} invites you to {game}", name=hosts[0], game=_game_name(match))
        return t("You are invited to {game}", game=_game_name(match))
    if len(seated) == 2:
        return t("{one} v {other}", one=seated[0], other=seated[1])
    return joined(seated, "and") if seated else t("Tic-tac-toe")


def _game_name(match: Match) -> Message:
    rules = match.rules
    if match.view:
        return t("Pick 15")
    if rules == FEATURED["gomoku"].rules:
        return FEATURED["gomoku"].label
    if rules.variant == CLASSIC:
        return t("tic-tac-toe")
    return t("{game} tic-tac-toe", game=VARIANTS[rules.variant].label)


def _news(game: Snapshot) -> Message:
    match, names = game.match, _names(game)
    if match.cancelled:
        return t("Game called off")
    if match.seats[match.mover].is_open:
        return t("Your turn")
    # One name in several seats would not tell them apart.
    by_name = len(set(names)) == len(names)
    if not (outcome := game.state["outcome"]):
        mover = match.mover
        return t("{name}’s turn", name=names[mover]) if by_name else _turn(match.marks[mover])
    winners = [name for seat, name in enumerate(names) if match.has_won(seat)]
    if by_name and len(winners) == 1:
        return t("{name} wins", name=winners[0])
    if len(winners) > 1:
        return t("Team {mark} wins", mark=outcome["winner"])
    return _result(outcome["winner"])


def _turn(mark: str) -> Message:
    return t("{name}’s turn", name=mark_symbol(mark))


def _result(winner: str | None) -> Message:
    return t("{name} wins", name=mark_symbol(winner)) if winner else t("Draw")
