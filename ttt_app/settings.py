"""What the operator chose when starting the server."""

from dataclasses import dataclass, field

CLAIM_AFTER = 300  # seconds, unless the operator or the game says otherwise
UNTIMED_CLAIM_AFTER = 3 * 86_400  # what the pages give a game with no clock


@dataclass(frozen=True)
class Settings:
    """One field for each flag of `ttt serve`."""

    database: str
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    passcode: str | None = field(default=None, repr=False)
    generated_names: bool = False
    bot_delay: float = 0.3
    claim_after: float | None = None
    no_rate_limits: bool = False
    trusted_proxies: int = 0
    redis: str | None = None
    runtime: str = "eventlet"

    def claim_after_or(self, default: float = CLAIM_AFTER) -> float:
        return default if self.claim_after is None else self.claim_after


class SetupError(Exception):
    """A setting cannot be used. The message is one line for the operator."""
