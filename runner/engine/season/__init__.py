"""What happens before, after and between episodes."""
