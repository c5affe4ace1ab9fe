"""Tournaments, split as games are: the stored thing, its changes and its view."""
