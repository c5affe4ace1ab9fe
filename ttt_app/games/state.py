"""The shape of a game as clients see it. docs/protocol.md says what each field means."""

from typing import Any, TypedDict


class Position(TypedDict):
    """All that a page needs to draw a board, so that it need know no rules."""

    board: list[str]
    legal: list[int] | None
    details: dict[str, Any]


class Level(TypedDict):
    level: int | None
    level_name: str | None


class SeatState(Level):
    mark: str
    side: str
    player: str | None
    name: str | None
    namesake: int | None
    forgotten: bool
    bot: str | None
    unbeatable: bool
    out: str | None
    result: str | None
    may: list[str]


class OutcomeState(TypedDict):
    winner: str | None
    line: list[int]
    reason: str


class ClockState(TypedDict):
    seconds: int
    increment: int
    remaining_ms: dict[str, int]
    starts_in_ms: int | None


class OfferState(TypedDict):
    kind: str
    by: str


class Invited(TypedDict):
    mark: str
    player: str
    name: str


class Series(TypedDict):
    wins: list[int]
    draws: int


class State(Position):
    id: str
    version: int
    variant: str
    size: int
    k: int
    teams: bool
    moves: list[int]
    played_by: str
    status: str
    turn: str | None
    next_turn: str | None
    outcome: OutcomeState | None
    ended_by: str | None
    winnable: bool
    invited: Invited | None
    seats: list[SeatState]
    clock: ClockState | None
    offer: OfferState | None
    awaited: list[str]
    lapsed: str | None
    takes_back: int
    next_game: str | None
    series: Series
    rating_changes: dict[str, int]
    can_redo: bool
    can_review: bool
    given: int
    assisted: bool
    cleared: bool | None
    claim_after: float | None
    unrated: bool
    view: str | None
    creator: str | None
    code: str | None
    tournament: str | None
    next_in_pairing: str | None
    arena_ends_in_ms: float | None
    ended: int | None
