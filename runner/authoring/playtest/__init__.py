"""Bots that play a story many times, and what they find."""
