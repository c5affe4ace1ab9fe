"""What players are doing: their inbox, history and rivals, and renaming and leaving."""
