"""Makes new episodes from authored parts."""
