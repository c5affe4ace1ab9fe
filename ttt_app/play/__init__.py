"""What the server does with games, players and tournaments. No HTTP and no SQL."""
