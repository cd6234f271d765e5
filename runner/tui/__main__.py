"""What `stakeout serve` runs for each browser tab."""

from runner.tui import run

run(None)
