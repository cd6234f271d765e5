"""The dispatch game, which an episode can have in place of research."""
