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


def deeper_game(rules: Rules) -> Json | None:
    """What to suggest to someone who has held the top bot at this game."""
    variant = "vanishing" if rules == Rules() else "ultimate"
    if variant == rules.variant:
        return None
    return {"variant": variant, "label": VARIANTS[variant].label}
