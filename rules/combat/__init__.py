"""What every ruleset's fights share."""
