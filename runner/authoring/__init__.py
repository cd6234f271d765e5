"""Tools for authors: bots and playtests, walkthroughs, maps and starters."""
