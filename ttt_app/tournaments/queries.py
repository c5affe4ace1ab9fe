"""Queries on tournaments."""

from ttt_app.store.documents import Documents
from ttt_app.store.tables import tournaments
from ttt_app.tournaments.tournament import Tournament

# A shorter code than a game's, so that one box on the home page can take both.
TOURNAMENTS = Documents(tournaments, Tournament, "tournament", code_length=5)
