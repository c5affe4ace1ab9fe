"""What a position is worth, and what to say about a move."""
