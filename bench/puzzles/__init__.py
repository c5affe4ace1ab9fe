"""Finding and proving the puzzles: `python -m bench.puzzles`."""
