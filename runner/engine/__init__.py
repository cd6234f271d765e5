"""The game master. Front ends and bots need only `game`, `events` and `view`."""
