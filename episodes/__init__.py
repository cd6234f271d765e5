"""Bundled episodes, the bestiary, stock items, casts and narration. Data only."""
