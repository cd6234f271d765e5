"""Expressions: `parser` makes a tree of `terms`, and `closures` makes it a function."""
