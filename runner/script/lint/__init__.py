"""Checks a compiled episode as a whole."""
