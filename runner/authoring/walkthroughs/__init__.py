"""Games written down as YAML, to be played again as tests."""
