"""What `stakeout serve` runs for each browser tab."""

from runner.tui.app import run

run()
