"""Runs a fight: who is in it, their orders, and its rounds."""
