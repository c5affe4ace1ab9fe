"""What the coach says of a game or a position, and the reviews that are kept."""
