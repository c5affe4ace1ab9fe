"""Puzzles: playing one out, and what each player has solved. They are never stored as games."""
