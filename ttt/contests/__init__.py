"""Many games at once: pairings, standings, ratings and the bots' league."""
