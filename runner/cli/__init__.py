"""The `stakeout` command."""

from runner.cli.commands import main

__all__ = ["main"]
