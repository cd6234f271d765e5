"""Plays an author's scenes."""
