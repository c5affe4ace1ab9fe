"""The games that are offered first, and which to suggest next."""

from typing import NamedTuple

from ttt import Rules
from ttt.variants import VARIANTS
from ttt.words import Message, t
from ttt_app.refusal import Json


class Featured(NamedTuple):
    label: Message
    rules: Rules


FEATURED = {
    "classic": Featured(t("Classic"), Rules()),
    "vanishing": Featured(t("Vanishing"), Rules(variant="vanishing")),
    "ultimate": Featured(t("Ultimate"), Rules(variant="ultimate")),
    "gomoku": Featured(t("Gomoku"), Rules(15, 5)),
}


def game_name(variant: str, size: int, k: int) -> Message:
    """What every list and menu calls a game."""
    if VARIANTS[variant].size:
        return VARIANTS[variant].label
    names = {rules: label for label, rules in FEATURED.values()}
    return names.get(Rules(size, k), t("{size}×{size}, {k} in a row", size=size, k=k))


def deeper_game(rules: Rules) -> Json | None:
    """What to suggest to someone who has held the top bot at this game."""
    variant = "vanishing" if rules == Rules() else "ultimate"
    if variant == rules.variant:
        return None
    return {"variant": variant, "label": VARIANTS[variant].label}
