"""Proves a mystery fair, and finds what depends on its truth. Start reading at `fairness`."""
