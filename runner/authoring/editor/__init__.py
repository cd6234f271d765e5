"""Output for an author's editor: JSON Schemas, and prose for a spell-checker."""
