"""Tools for authors: playtests, walkthroughs, maps, new episodes and editor support."""
