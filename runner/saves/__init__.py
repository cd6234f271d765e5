"""Games on disk: the player's folder, its slots, and the session that saves after every answer."""
