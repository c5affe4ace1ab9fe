"""What a notification says. It is worded as it is sent, so it never tells of what has passed."""

from ttt.words import Message, joined, t
from ttt_app.games.match import Match
from ttt_app.games.results import result_for
from ttt_app.languages import Language
from ttt_app.players.queries import present_name
from ttt_app.store.database import Transaction

_SENTENCES = {
    "tournament": t("Your tournament game is on. The clock will not wait."),
    "turn": t("Your turn."),
    "challenge": t("You are challenged to a game."),
    "reminder": t("Move within a day, or you may lose this game."),
    "takeback offer": t("You are asked for a takeback."),
    "draw offer": t("You are offered a draw."),
    "rematch offer": t("You are offered a rematch."),
    "win": t("You won!"),
    "loss": t("You lost."),
    "draw": t("It is a draw."),
}


def notification(
    tx: Transaction, match: Match, player: str, kinds: list[str], language: Language
) -> dict[str, str]:
    others = [who for who in (*match.people, match.invitee) if who and who != player]
    names = [name for who in others if (name := present_name(tx, who))]
    title = t("Tic-tac-toe with {names}", names=joined(names, "and")) if names else t("Tic-tac-toe")
    # How a game ended comes before the offer of another.
    in_order = sorted(kinds, key=lambda kind: kind == "offer")
    body = joined(_sentence(kind, match, player) for kind in in_order)
    said = {"title": language.say(title), "body": language.say(body)}
    return {**said, "url": f"/g/{match.id}", "tag": match.id}


def notice_for(match: Match, player: str) -> Message:
    if not match.cancelled or "rematch" in match.refused.get(player, ()):
        return t("Your rematch was declined.")
    if match.ended_by is not None and player == match.creator:
        return t("Your challenge was declined.")
    return t("This game was called off.")


def _sentence(kind: str, match: Match, player: str) -> Message:
    if kind == "notice":
        return notice_for(match, player)
    if kind == "offer" and match.offer:
        kind = f"{match.offer.kind} offer"
    elif kind == "result":
        kind = result_for(match, player) or "draw"
    return _SENTENCES[kind]
