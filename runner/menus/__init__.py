"""Everything around a game: the title menu, saves, and the end of an episode. Front ends only draw its menus."""
