"""Makes words from the messages of the rules and the engine."""
