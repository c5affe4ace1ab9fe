"""The shape of a tournament as clients see it. docs/protocol.md says what each field means.

A digest leaves out whatever is null or empty, so no field of these is sure to be there.
"""

from typing import TypedDict

from ttt_app.games.state import Level


class BotShown(TypedDict, total=False):
    id: str
    name: str
    bot: str | None
    unbeatable: bool


class EntrantShown(BotShown, Level, total=False):
    namesake: int | None
    forgotten: bool
    joined: int | None
    status: str
    waits_for: str | None


class TieBreak(TypedDict):
    by: str
    thinking_ms: list[int]


class PairingShown(TypedDict, total=False):
    entrants: list[str | None]
    games: list[str]
    results: list[str | None]
    forfeits: list[str]
    walkovers: list[str]
    winner: str | None
    tie_break: TieBreak | None


class StandingShown(TypedDict, total=False):
    entrant: str
    next: str | None  # in a digest, in place of a list's order
    points: float
    wins: int
    draws: int
    losses: int
    thinking_ms: int
    tie_break: str | None
    barred: str | None


class Facts(TypedDict, total=False):
    id: str
    version: int
    name: str
    format: str
    variant: str
    size: int
    k: int
    clock: dict[str, int]
    seconds: int | None
    ends_in_ms: int | None
    creator: str
    code: str | None
    status: str
    open: bool
    round_count: int
    bye_points: int
    stand_ins: list[BotShown]
    ended_early: bool
    winner: str | None


class Digest(Facts, total=False):
    entrants: dict[str, EntrantShown]
    pairings: dict[str, PairingShown]
    leader: str | None
    standings: dict[str, StandingShown]
