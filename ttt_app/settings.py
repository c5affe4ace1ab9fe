"""What the operator chose when starting the server."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Settings:
    """One field for each flag of `ttt serve`."""

    database: str
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    passcode: str | None = field(default=None, repr=False)
    generated_names: bool = False
    push_origin: tuple[str, ...] = ()
    bot_delay: float = 0.3
    claim_after: float | None = None
    no_rate_limits: bool = False
    trusted_proxies: int = 0
    redis: str | None = None
    runtime: str = "eventlet"


class SetupError(Exception):
    """A setting cannot be used. The message is one line for the operator."""
