"""Turns parsed scenes into a graph of nodes. It starts at `compiler`."""
