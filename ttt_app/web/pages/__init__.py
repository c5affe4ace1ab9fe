"""The pages. Each gets its first data with it, and never changes anything by being fetched."""

from ttt_app.web.pages import games, home, lab, learning, players, tournaments, worker
from ttt_app.web.pages.frame import routes

__all__ = ["games", "home", "lab", "learning", "players", "routes", "tournaments", "worker"]
