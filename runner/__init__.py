"""The game master: everything between an episode file and a player."""
