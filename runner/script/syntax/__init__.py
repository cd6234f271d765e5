"""Parses Markdown, prose and expressions."""
