"""A mystery in play: its truths, the evidence, and the gang's theory."""
