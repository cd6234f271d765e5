"""Reads an author's files: their text, their YAML and their includes."""
