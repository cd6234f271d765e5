"""The `stakeout` command, and the two front ends that need no screen."""

from runner.cli.commands import main

__all__ = ["main"]
