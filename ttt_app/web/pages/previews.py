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
from ttt_app.languages import CODES, Language, language
from ttt_app.refusal import RefusedError
from ttt_app.site.picture import Scene, draw
from ttt_app.site.searches import Lane
from ttt_app.web.callers import caller, site
from ttt_app.web.pages.frame import KEPT_PRIVATELY, routes
from ttt_app.web.wording import asked_language, shown_name

KEPT_BYTES = 8_000_000
CALLS = {
    "waiting": t("Open the link and press Join game. You need no account."),
    "playing": t("Watch the game live."),
    "finished": t("Replay the game move by move."),
}

_drawn: LRUCache[Scene, bytes] = LRUCache(KEPT_BYTES, getsizeof=len)


class Preview(NamedTuple):
    """Words that are left out are the page's own."""

    picture: str
    title: str = ""
    description: str = ""


def of_game(game: Snapshot) -> Preview:
    match = game.match
    spoken = _of_creator(match.language)
    title, news, call = map(spoken.say, (title_of(game), _news(game), CALLS[match.status]))
    if match.status != "waiting" or match.seats[match.mover].is_open:
        title += f" · {news}"  # some apps show nothing but the title
    path = f"/g/{match.id}/picture.png?v={match.version}"
    return Preview(path, title, news if match.cancelled else f"{news} · {call}")


def of_tournament(code: str | None, about: Message) -> Preview:
    return position_preview()._replace(description=_of_creator(code).say(about))


def _of_creator(code: str | None) -> Language:
    """A crawler has no language of its own."""
    return language(code) if code in CODES else asked_language()


@routes.app_template_global()
def position_preview(
    rules: Rules | None = None, moves: Sequence[int] = (4, 0, 6, 2), first: str = "X"
) -> Preview:
    """With no arguments, the picture of a page that has no board."""
    rules = rules or Rules()
    written = " ".join(cell_name(cell, rules.size) for cell in moves)
    query = {"variant": rules.variant, "size": rules.size, "k": rules.k, "first": first}
    return Preview(f"/analysis/picture.png?{urlencode({**query, 'moves': written})}")


def of_analysis() -> Preview:
    (scene, is_over), say = _asked_position(), asked_language().say
    news = say(_result(scene.lit) if is_over else _turn(scene.lit))
    title = " · ".join((say(t("Analysis board")), news))
    return Preview(position_preview(scene.rules, scene.moves, scene.marks[0]).picture, title, news)


@routes.get("/g/<game_id>/picture.png")
def game_picture(game_id: str) -> Response:
    match = games.read(site, game_id).match
    if match.outcome:
        lit = "".join(mark for seat, mark in enumerate(match.marks) if match.has_won(seat))
    else:
        lit = match.marks[match.mover]
    scene = Scene(match.rules, tuple(match.game.moves), lit, match.marks)
    return _picture(scene, may_keep=request.args.get("v") == str(match.version))


@routes.get("/analysis/picture.png")
def position_picture() -> Response:
    return _picture(_asked_position()[0], may_keep=True)


def _picture(scene: Scene, may_keep: bool) -> Response:
    """Drawn as a search is run: in another process, in turn, and within the asker's quota."""
    if (drawn := _drawn.get(scene)) is None:
        site.quotas.spend("pictures", caller())
        drawn = site.searches.run(Lane.COACH, draw, scene, owner="pictures", seconds=0)
        _drawn[scene] = drawn
    return Response(drawn, mimetype="image/png", headers=KEPT_PRIVATELY if may_keep else None)


def _asked_position() -> tuple[Scene, bool]:
    """As the analysis board opens it, with as much as makes sense; and whether it is over."""
    asked, game = request.args, Game()
    with suppress(RefusedError, ValueError):
        size, k = asked.get("size", type=int), asked.get("k", type=int)
        game = Game(WithRules(variant=asked.get("variant") or CLASSIC, size=size, k=k).rules())
        play_written(game, asked.get("moves", ""))
    marks = ("O", "X") if asked.get("first") == "O" else ("X", "O")
    lit = game.outcome.winner if game.outcome else game.board.next_mark
    shown = marks[game.rules.marks.index(lit)] if lit else ""
    return Scene(game.rules, tuple(game.moves), shown, marks), bool(game.outcome)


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
