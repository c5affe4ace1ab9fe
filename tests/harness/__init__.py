"""What the server and browser tests share: a real server process, and players to talk to it."""
